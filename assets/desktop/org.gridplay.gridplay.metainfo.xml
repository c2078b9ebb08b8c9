<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridplay.gridplay</id>
  <name>Gridplay</name>
  <summary>Minesweeper, Life and rotation on a grid that explains itself</summary>
  <summary xml:lang="zh_CN">会自己讲解的网格：扫雷、生命游戏与旋转</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Gridplay authors</developer_name>
  <description>
    <p>
      Gridplay is one window with three grids. Point at a cell and it says why the cell is safe, why it is born,
      or where it will land.
    </p>
    <ul>
      <li>Minesweeper, with hints that show their proof, exact odds, and boards that need no guess</li>
      <li>Life, with an engine that picks its own algorithm, rewinding, and a library of patterns</li>
      <li>Rotation of bitmaps, characters and matrices, with byte arrays for small displays</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridplay.desktop</launchable>
  <provides>
    <binary>gridplay</binary>
    <binary>gridplay-cli</binary>
    <mediatype>application/x-life-rle</mediatype>
    <mediatype>application/x-life-rle+gzip</mediatype>
    <mediatype>application/x-life-cells</mediatype>
    <mediatype>application/x-life-lif</mediatype>
    <mediatype>application/x-life-macrocell</mediatype>
    <mediatype>application/x-minesweeper-position</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-gridplay-minegame</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
