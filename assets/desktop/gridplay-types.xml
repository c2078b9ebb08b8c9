<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（RLE）</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <!-- Utah images have the same extension, so the content decides. -->
    <glob pattern="*.rle"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
    <magic priority="10">
      <match type="string" offset="0" value="x = "><match type="string" offset="5:25" value=", y = "/></match>
      <match type="string" offset="0" value="x="><match type="string" offset="3:23" value=",y="/></match>
      <match type="string" offset="0" value="#N "/>
      <match type="string" offset="0" value="#C "/>
      <match type="string" offset="0" value="#O "/>
    </magic>
  </mime-type>
  <!-- The system knows these by their extension alone, which would lose to ours. -->
  <mime-type type="image/rle">
    <magic><match type="big16" offset="0" value="0x52cc"/></magic>
  </mime-type>
  <mime-type type="application/x-life-rle+gzip">
    <comment>Life pattern (compressed RLE)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（压缩的 RLE）</comment>
    <icon name="gridplay"/>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.rle.gz"/>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（纯文本）</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="application/x-life-lif">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（Life 1.05 或 1.06）</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <!-- Microscopes also write *.lif, so that is known by its content alone. -->
    <glob pattern="*.life"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <comment xml:lang="zh_CN">生命游戏图样（macrocell）</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <!-- Many programs use *.mc, so this is known by its content alone. -->
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <comment xml:lang="zh_CN">扫雷局面</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <comment xml:lang="zh_CN">扫雷雷区</comment>
    <icon name="gridplay"/>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <comment xml:lang="zh_CN">扫雷录像</comment>
    <icon name="gridplay"/>
    <glob pattern="*.avf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-gridplay-minegame">
    <comment>Minesweeper game in progress</comment>
    <comment xml:lang="zh_CN">进行中的扫雷对局</comment>
    <icon name="gridplay"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.minegame"/>
  </mime-type>
</mime-info>
