; Installs for one user, so it needs no administrator. package.cmake defines VERSION, FILES and OUTPUT.

Target amd64-unicode
Name Gridplay
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Gridplay"
BrandingText "Gridplay ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Gridplay
VIAddVersionKey /LANG=0 FileDescription "Gridplay setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Gridplay authors, under the MIT licence"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridplay"
!define PROGRAM "$INSTDIR\gridplay.exe"

!include MUI2.nsh
!define MUI_ICON "../icons/gridplay.ico"
!define MUI_UNICON "../icons/gridplay.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString WELCOME ${LANG_ENGLISH} "Minesweeper, Life and rotation on a grid that explains itself.$\r$\n$\r$\nGridplay will be installed for you alone, and added to the Start menu."
LangString WELCOME ${LANG_SIMPCHINESE} "扫雷、生命游戏与旋转，网格会自己讲道理。$\r$\n$\r$\nGridplay 将只为当前用户安装，并添加到“开始”菜单。"
LangString FILE_KIND ${LANG_ENGLISH} "Gridplay file"
LangString FILE_KIND ${LANG_SIMPCHINESE} "Gridplay 文件"
LangString STILL_OPEN ${LANG_ENGLISH} "Gridplay is open. Close it, then try again."
LangString STILL_OPEN ${LANG_SIMPCHINESE} "Gridplay 正在运行。请先关闭它，然后重试。"

; Gridplay is offered under "Open with" for these, and takes none of them from another program.
!macro EachExtension action
    !insertmacro ${action} .rle
    !insertmacro ${action} .cells
    !insertmacro ${action} .lif
    !insertmacro ${action} .life
    !insertmacro ${action} .mc
    !insertmacro ${action} .mine
    !insertmacro ${action} .mbf
    !insertmacro ${action} .minegame
    !insertmacro ${action} .board
    !insertmacro ${action} .avf
    !insertmacro ${action} .rmv
    !insertmacro ${action} .evf
    !insertmacro ${action} .rawvf
    !insertmacro ${action} .pbm
    !insertmacro ${action} .xbm
!macroend

!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" Gridplay.File ""
!macroend

!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" Gridplay.File
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

; A program that is running cannot be deleted.
!macro RemoveProgram
    retry:
    Delete "${PROGRAM}"
    IfFileExists "${PROGRAM}" 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY retry
    Abort
    removed:
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Gridplay.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\Gridplay.File" "" "$(FILE_KIND)"
    WriteRegStr HKCU "${CLASSES}\Gridplay.File\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\Gridplay.File\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro EachExtension Offer
    WriteRegStr HKCU "${CLASSES}\.minegame" "" Gridplay.File ; no other program has this one
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Gridplay
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Gridplay authors"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; The user's games, work and settings stay.
Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\gridplay-cli.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\docs"
    RMDir /r "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Gridplay.lnk"

    DeleteRegValue HKCU "${CLASSES}\.minegame" ""
    !insertmacro EachExtension Withdraw
    DeleteRegKey HKCU "${CLASSES}\Gridplay.File"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro TellExplorer
SectionEnd
