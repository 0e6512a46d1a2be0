<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <name>Tableside</name>
  <summary>Play cards with the people on your network</summary>
  <summary xml:lang="de">Mit anderen im selben Netzwerk Karten spielen</summary>
  <summary xml:lang="es">Juega a las cartas con la gente de tu red</summary>
  <summary xml:lang="fr">Jouer aux cartes avec les personnes de votre réseau</summary>
  <summary xml:lang="zh_CN">和同一网络里的人一起打牌</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tableside developers</developer_name>
  $homepage
  <description>
    <p>
      Tableside is a card table for a family or an office. One person hosts, and the others find
      the table in their lobbies, with no account, no internet and no address to type.
    </p>
    <ul>
      <li>Skippy and Skyjo for two to twelve players, with bots for the empty seats</li>
      <li>Play by mouse, by keyboard alone, or with a screen reader</li>
      <li>A game goes on after a lost connection or a crash</li>
    </ul>
  </description>
  <launchable type="desktop-id">tableside.desktop</launchable>
  <provides>
    <binary>tableside</binary>
    <mediatype>application/x-tableside-replay</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
