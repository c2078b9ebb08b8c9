<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（RLE）</comment>
    <icon name="gridplay"/>
    <glob pattern="*.rle" weight="60"/>
    <glob pattern="*.rle.gz" weight="60"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（纯文本）</comment>
    <icon name="gridplay"/>
    <glob pattern="*.cells" weight="60"/>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（Life 1.05 或 1.06）</comment>
    <icon name="gridplay"/>
    <glob pattern="*.lif" weight="60"/>
    <glob pattern="*.life" weight="60"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（macrocell）</comment>
    <icon name="gridplay"/>
    <glob pattern="*.mc" weight="60"/>
    <glob pattern="*.mc.gz" weight="60"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <icon name="gridplay"/>
    <glob pattern="*.mine" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷雷区</comment>
    <icon name="gridplay"/>
    <glob pattern="*.mbf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-gridplay-minegame">
    <comment>Minesweeper game in progress</comment>
    <comment xml:lang="zh_CN">进行中的扫雷对局</comment>
    <icon name="gridplay"/>
    <glob pattern="*.minegame" weight="60"/>
  </mime-type>
</mime-info>
