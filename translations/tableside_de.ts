<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Über Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Version {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside ist freie Software unter der MIT-Lizenz, ohne jede Gewährleistung. Es nutzt Qt, PySide6, FFmpeg und python-zeroconf unter der GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>sie lässt sich nicht lesen ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>sie ist größer als {0} MB</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>sie ist kein Klang in einem bekannten Format wie WAV, MP3, Ogg oder FLAC</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>sie ist länger als {0} Sekunden</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>sie ist stumm</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>ihre Kopie lässt sich nicht speichern ({0})</translation>
    </message>
</context>
<context>
    <name>BellPage</name>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Kartengeräusche</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Kein Lautsprecher gefunden. Nur der orange Rahmen zeigt, dass du dran bist.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>auf diesem Computer fehlt die Klangbibliothek von Qt</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Glocke wählen</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>Die Datei {0} eignet sich nicht als Glocke: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Spielstärke der Bots</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>Vorgebeugt</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Lässig</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Baumeln</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Winken</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Dösen</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Tanzen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Limette</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Minze</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Kurze Haare</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Lange dunkle Haare</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Locken</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Dutt und Brille</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Zöpfe</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Bart und Brille</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Lange blonde Haare</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Dunkler Bart</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Glockenspiel</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Handglocke</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harfe</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Klopfen</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Keine Glocke</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Gut gespielt</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Haha</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wow</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>Oh nein</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Hurra</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hallo</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>Tisch schließen?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Du bist Gastgeber, also enden Tisch und Spiel für alle.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Ein gespeichertes Spiel wartet auf deiner Startseite, mit allen Plätzen und Karten.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Neuer Gastgeber</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Oder lass die anderen an einem anderen Computer weiterspielen. Sie behalten ihre Handkarten, die übrigen verdeckten Karten werden neu gegeben, und ein Bot spielt für dich.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Oder überlass den anderen den Tisch, an einem anderen Computer.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Dieser Tisch hat einen Code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Alle am Tisch finden ihn in ihrer Seitenleiste unter „Tisch“.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>Das war nicht der Code.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>Einladung kopiert</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>Der Tisch ist in mehreren Netzwerken. Wähle für jemanden in der Ferne euer gemeinsames Overlay-Netzwerk. Adressen von Tailscale beginnen mit 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Lösen oder andocken</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Show HUD</source>
        <translation>HUD zeigen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Deine Hand liegt im HUD, und das ist geschlossen.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Tischsuche</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tische</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Verbunden, unter {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Mit mehreren Netzwerken verbunden, unter {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Kein Router hat diesem Computer eine Adresse gegeben, also hat er selbst {0} gewählt.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Verbunden unter {0}, und ein VPN scheint aktiv zu sein.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Dieser Computer empfängt seine eigene Testankündigung. Ob sie nach außen gelangt, kann nur ein anderer Computer zeigen.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Dieser Computer hat seine eigene Testankündigung nicht empfangen. Die Tischlisten bleiben daher vielleicht leer.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Tische lassen sich weder ankündigen noch suchen ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Wegen des Problems oben nicht geprüft.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Tische, die antworten: {0}. Auf anderen Computern: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Tische, die antworten: {0}. Keiner ist auf einem anderen Computer.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Kein Tisch hat sich gemeldet. Das ist normal, wenn niemand einen eröffnet hat.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Tische, die antworten: {0}. Angekündigt, aber ohne Antwort: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>Port {0} ist frei.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>Port {0} wird vom Tisch „{1}“ genutzt.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>Port {0} wird von Tablesides Seite für Handys genutzt.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Ein anderes Programm nutzt Port {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Port {0} lässt sich nicht nutzen ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Keine gefunden. Alle sehen kann aber nur ein Administrator.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>Die {0}-Firewall ist an. Ihre Regeln wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows sperrt Gäste aus, bis Tableside zugelassen ist.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows stuft hier ein Netzwerk als öffentlich ein und sperrt darin Gäste aus.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Dies ist das Netzwerk einer Organisation, und Windows sperrt darin Gäste aus.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Die Windows-Firewall lässt Gäste zu {0} durch.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Einstellungen und Spiele lassen sich in {0} speichern.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>In {0} lässt sich nichts speichern ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>Die Anzeige funktioniert ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Es gibt keinen Bildschirm für ein Fenster.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Es lässt sich kein Fenster öffnen ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>Der Ton geht an „{0}“.</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Kein Lautsprecher gefunden, also bleibt die Glocke stumm.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Die Tonausgabe lässt sich nicht laden ({0}), also bleibt die Glocke stumm.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>Der Test ist abgestürzt oder nicht fertig geworden.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Verbinde dich mit demselben WLAN oder Kabelnetzwerk wie die anderen. Gegen Bots spielst du auch ohne.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Bei einem Kabel zwischen zwei Computern ist das in Ordnung. Verbinde dich sonst neu mit dem Netzwerk.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Fehlen Tische, schalte das VPN aus oder erlaube darin das lokale Netzwerk.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Wer per Adresse beitritt, braucht die, die wie die eigene beginnt.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Gib UDP-Port 5353 in der Firewall dieses Computers frei und schalte jedes VPN aus.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Falls Avahi läuft, setze disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf und starte es neu.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Schließe jedes Programm, das UDP-Port 5353 für sich allein belegt.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>Aktiviere unter Systemeinstellungen &gt; Datenschutz &amp; Sicherheit &gt; Lokales Netzwerk Tableside oder das Terminal, das es startet.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Nutze bis dahin „Per Adresse beitreten“, mit der Adresse aus dem Fenster des Gastgebers.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Fehlt ein Tisch, klicke auf der Startseite auf „Neu suchen“ oder nutze „Per Adresse beitreten“.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Klappt es auch mit der Adresse nicht, prüfe die Firewall des Gastgebers. Ein Gäste- oder Hotel-WLAN kann Computer voneinander trennen: Nutze ein anderes Netzwerk oder den Hotspot eines Handys.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>„{0}“ unter {1}: Der Gastgeber sollte TCP-Port {2} in seiner Firewall freigeben.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Ein Tisch nimmt hier einen anderen Port, den Gäste hinter der Adresse eingeben und den eine Firewall sperren kann. Um ihn zu wählen, starte Tableside mit: tableside host --port NUMBER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>Die Seite für Handys nimmt einen anderen Port, den eine Firewall sperren kann.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Können Gäste deinen Tisch nicht finden oder ihm nicht beitreten, führe aus: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Können Gäste deinen Tisch nicht finden oder ihm nicht beitreten, gib die TCP-Ports {0} und {1} sowie UDP-Port 5353 frei.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Wenn du dem Netzwerk vertraust, stelle es unter Einstellungen &gt; Netzwerk und Internet auf „Privat“.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Um einen Tisch zu eröffnen, setze ein Häkchen bei Tableside (oder Python) unter Windows-Sicherheit &gt; Firewall- &amp; Netzwerkschutz &gt; Zugriff von App durch Firewall zulassen.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Zum Mitspielen musst du nichts ändern. Um einen Tisch zu eröffnen, bitte die IT, im Domänenprofil der Firewall {0} zuzulassen oder die TCP-Ports {1} und {2} und den UDP-Port 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Um einen Tisch zu eröffnen, erlaube Tableside (oder Python) unter Systemeinstellungen &gt; Netzwerk &gt; Firewall &gt; Optionen, und blockiere nicht alle eingehenden Verbindungen.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Schaffe Platz auf dem Datenträger, korrigiere die Rechte des Ordners oder setze TABLESIDE_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Starte Tableside in einer grafischen Oberfläche. Für einen Tisch ohne Fenster führe aus: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Starte Tableside in einer grafischen Oberfläche, mit installierten X11-Bibliotheken für Qt. Am häufigsten fehlt libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Schließe Lautsprecher oder Kopfhörer an und wähle sie in den Toneinstellungen des Systems. Spielen geht auch ohne Ton.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Installiere libpulse0 und libva-drm2. Spielen geht auch ohne Ton.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Installiere Tableside neu.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Diesen Computer prüfen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Bericht kopieren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Das dauert ein paar Sekunden.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Gefundene Probleme: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Kein Problem gefunden.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Der Bericht wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>In Tableside ist ein Fehler aufgetreten. Einzelheiten stehen in {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Ohne Spiele nur gegen Bots</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Dieses Spiel früher beenden?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Früher beenden</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Früher beenden…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Blaues Gitter</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Rote Strahlen</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Blaue Wellen</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Lila Punkte</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Dealer</source>
        <translation>Geber</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Das scheint dein bester Zug zu sein.</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Platz vergeben</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Platz vergeben</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Wer wartet</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Welcher Platz</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>Der Bot geht, und die Person spielt sofort mit seinen Karten weiter.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Deine Hand</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Handkarten</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>Ein Vorsprung bleibt von Spiel zu Spiel bei der Person. Alle sehen ihn.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>{0} (bot)</source>
        <translation>{0} (Bot)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Matchsiege</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punkteschnitt</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Endstand</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Gespeichert als {0}</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Ausgelassene Dateien</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Neue Spiele: {0}. Schon vorhanden: {1}.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Dieses Spiel…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Alle aufgeführten Spiele…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Noch keine Spiele. Jedes Spiel, das du zu Ende spielst, wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Spiele: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Aufgezeichnetes Spiel öffnen</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Dieses Spiel exportieren</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Alle aufgeführten Spiele exportieren</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Aufgezeichnete Spiele</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>Seine Wiederholung geht verloren, und es zählt für niemanden mehr zu den Ergebnissen.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Das hat nicht geklappt: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Diese wurden ausgelassen:</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Eine Serie sind Siege in Folge. In jedem Spiel ist die niedrigere Punktzahl die bessere.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Ein Spiel zählt, wenn einer von beiden es gewonnen hat. Partner sind keine Gegner.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Ein Match erscheint hier, sobald es entschieden ist.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Die meisten Siege: {0} mit {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Vorsprung…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Paare…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Platz vergeben…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Früher beenden…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Spiel abbrechen…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Dieses Spiel abbrechen?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Spiel abbrechen</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} spielt mit</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Das Ergebnis zählt wie jedes andere.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Mit „Früher beenden“ ist es bald vorbei, und jemand gewinnt.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Niemand gewinnt. Alle behalten ihren Platz für das nächste Spiel.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Platz von {0} (gegangen)</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Platz von {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} warten auf einen Platz.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} wartet auf einen Platz.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Tisch öffnen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Keiner: offen für alle im Netzwerk</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Code für Gäste, mindestens {0} Zeichen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>Hier fortsetzen</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Allein fortsetzen</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Trotzdem fortsetzen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>Der Gastgeber ist weg</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Warte auf ihn oder übernimm das Spiel auf diesem Computer. Die anderen folgen dann automatisch und behalten ihre Handkarten. Alle übrigen verdeckten Karten werden neu gegeben.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Richte den Tisch auf diesem Computer aus, dann folgen die anderen.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Computer bisher: {0}. Zum Weiterspielen braucht es {1}.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Die anderen werden geholt…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Vielleicht ist dein eigenes WLAN ausgefallen, und das Spiel läuft ohne dich weiter. Setzt du allein fort, spielen Bots für alle anderen, bis sie dazukommen.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Niemand sonst ist erreichbar</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Nur {0} von {1} Computern sind da. Die anderen spielen vielleicht ohne euch weiter. Wenn du fortsetzt, spielen Bots für sie, bis sie dazukommen.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Zu wenige sind erreichbar</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} setzt das Spiel fort. Du folgst automatisch.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Die anderen haben mehr vom Spiel gesehen, also muss es jemand von ihnen fortsetzen.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>{0} ist jetzt Gastgeber</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>Das Spiel geht ab Zug {0} weiter</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Offene Karten, Punkte und die mitgebrachten Handkarten sind wie zuvor. Alle übrigen verdeckten Karten wurden neu gegeben.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Dieses Spiel wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Zeitlimit pro Zug</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Es schauen zu: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Adresse: {0}
Code: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Adresse: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Dieser Tisch ist nicht im Netzwerk.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Dieses Match beenden?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Match beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n Sekunde pro Zug</numerusform>
            <numerusform>%n Sekunden pro Zug</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Diese Personen wegschicken?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Nicht alle werden das sehen.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Trotzdem</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>HUD</source>
        <translation>HUD</translation>
    </message>
    <message>
        <source>Show My Hand</source>
        <translation>Meine Hand zeigen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Bis zu meinem Zug vorspulen</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>HUD nach rechts oben</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>HUD unter meinen Platz</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Spiel mit! Füge das in Tableside bei „Per Adresse beitreten“ ein:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Handys einladen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Zwischen den Spielen auf dem Tisch zeigen</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>Die Karten eines Handys sind im WLAN nicht verschlüsselt; wer dort mithört, kann sie lesen.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Einladung zurückziehen</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Für alle</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Platz von {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>Im Netzwerk von {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Dieser Computer ist in keinem Netzwerk, also kann ihn kein Handy erreichen.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Geh ins selbe WLAN wie dieser Computer und richte die Kamera auf den Code.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} hat den Platz wieder.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Dieser Code gibt einem Handy den Platz und die Karten von {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Zum Zuschauen am Fernseher gib {0} in seinen Browser ein.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Füge eine Einladung ein oder tippe eine Adresse. Der Gastgeber findet beides in seiner Seitenleiste unter „Tisch“.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Eine Einladung zu {0}, mit Code.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Eine Einladung zu {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Das ist weder eine Einladung noch eine Adresse.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>Von oben nach unten: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Platz vergeben…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Wer wartet, kann jetzt die Karten eines Bots übernehmen oder im nächsten Spiel mitspielen.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Wer wartet, spielt im nächsten Spiel mit, wenn Platz ist.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Start abbrechen</translation>
    </message>
    <message>
        <source>Clear Table</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>jetzt nicht</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Abbrechen</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Neues Match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Ein sehr langes Spiel: etwa {0} mit {1} Personen.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Etwa {0} mit {1} Personen.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} Stunden</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} Minuten</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Player</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Verlauf und Wiederholungen</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Auf dem großen Bildschirm</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Tisch von {0}</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Ein Kartentisch für alle in deinem Netzwerk</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Opening {0}…</source>
        <translation>Öffne {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Verbinde mit {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Dein erstes Spiel</translation>
    </message>
    <message>
        <source>{0} – Tableside</source>
        <translation>{0} – Tableside</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>Ein Bot spielt für dich weiter, bis du diesem Tisch wieder beitrittst.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Bis {0} Punkte</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Bis zum ersten Sieg</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Bis {0} Siege</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Match über {0} Spiele</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Match</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Nötige Siege</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Anzahl der Spiele</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Nötige Punkte</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Dieses Spiel hat keine Matchpunkte, darum ist das Match ausgeschaltet.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>Das laufende Match endet ohne Champion, und sein Stand verfällt.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Wiederholung schließen</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Tisch eröffnen…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Auf dem großen Bildschirm</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Per Adresse beitreten…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Filz</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Kartenrücken</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Summen immer zeigen</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>HUD versetzen</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>HUD andocken</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Ganzer Tisch</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Spielermenü…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Vor voreiligem Ablegen warnen</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>{0} mit Anleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Diesen Computer prüfen…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Über Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>Das Spiel ist angehalten</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>Das Spiel geht weiter</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>In drei Sekunden wird gegeben</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} nimmt Platz</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} hat die Verbindung verloren</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} ist zurück</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} ist gegangen, ein Bot spielt weiter</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} ist gegangen</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} schaut zu</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} nimmt einen Zug zurück</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>Die Zeit von {0} ist abgelaufen</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>Der Gastgeber beendet das Spiel früher</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} hat das Spiel übernommen, verdeckte Karten wurden neu gegeben</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Nicht gemischt</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Vorbereitete Stellung: Die Karten wurden nicht gemischt</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>Der Gastgeber hat das Spiel abgebrochen</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Bis zu meinem Zug vorspulen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} möchte zuschauen.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Es schauen zu: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Warten auf {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>Der Gastgeber lässt dich nicht zuschauen.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>Warte auf die Antwort des Gastgebers…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Du hast den Tisch verlassen.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Dieser Tisch ist jetzt in einem anderen Tab offen.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>Das Spiel hat einen neuen Gastgeber. Lass dir dort den Code für deinen Platz zeigen.</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Ein Bot spielt für dich weiter, bis du dich wieder setzt.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Gespeicherte Regeln</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Paare auslosen</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Vorsprung bei {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>Der Bot geht, und {0} spielt sofort mit seinen Karten weiter.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>{0} einen Platz geben</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Bot für {0} spielen lassen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Früher beenden</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Spiel abbrechen</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Ums Zuschauen bitten</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Fernseher</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Zum Mitspielen scanne den Code auf dem Bildschirm des Gastgebers. Von hier aus kannst du nur zuschauen.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>Der Tisch antwortet nicht. Prüfe, ob du im WLAN des Gastgebers bist, und schalte mobile Daten aus. Hat das Spiel einen neuen Gastgeber, lass dir dort den Code für deinen Platz zeigen.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>Der Tisch ist da, aber dieser Browser kann sich nicht verbinden. Schalte Privat-Relay oder das VPN aus, oder nimm einen anderen Browser.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Schreib etwas</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Kartengeräusche</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Töne für große Momente</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Filz</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Kartenrücken</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>Von oben nach unten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Spiel und Bots</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Platz vergeben</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Partner sitzen einander gegenüber, darum tauscht ein neuer Partner den Platz.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Paare auslosen</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Aus Sicht von {0}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>Von oben nach unten</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>verändert</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Hand: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>mögliches Ziel</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Zug {0} von {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Spielermenü</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Du schaust zu</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>{0} ist dran</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Hand von {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Deine Hand</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>Die Verbindung ist abgebrochen. Tableside sucht den Tisch wieder.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Es wird gegeben…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Du spielst im nächsten Spiel mit, oder bekommst den Platz eines Bots.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Alle außer {0}: bitte wegschauen.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>Das Spiel beginnt gleich. Alle können abbrechen.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Wähle „Platz nehmen“, um mitzuspielen.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Drücke Start, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>Für Paare braucht es eine gerade Zahl von Personen, mindestens vier.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Warte auf andere oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Warten auf weitere Mitspielende.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>dann du</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>dann {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Alle sind dran</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Warten auf {0}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The table refused that ({0}).</source>
        <translation>Der Tisch hat das abgelehnt ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>In diesem Netzwerk gibt es keinen Tisch namens „{0}“.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Mehrere Tische heißen „{0}“. Wähle unten einen aus.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Unter {0} ist kein Tisch offen. Vielleicht wurde er gerade geschlossen.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} antwortet nicht. Der Rechner ist vielleicht aus oder hat eine Firewall.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>{0} ist aus diesem Netzwerk nicht erreichbar.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Kein Computer heißt {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Unter {0} antwortet etwas, das kein Tableside-Tisch ist.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Unter {0} antwortet nicht der Tisch aus der Liste.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>Der Tisch nutzt Tableside {0} (Protokoll {1}), du hast {2} (Protokoll {3}). Bitte aktualisiere dein Tableside.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>Der Tisch nutzt Tableside {0} (Protokoll {1}), du hast {2} (Protokoll {3}). Bitte den Gastgeber, zu aktualisieren.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>An diesem Tisch wird „{0}“ gespielt. Dafür brauchst du ein neueres Tableside.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>Der Tisch ließ sich nicht fürs Netzwerk öffnen: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Handys konnten nicht eingeladen werden: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Dieser Tisch erscheint in keiner Liste ({0}). Gäste können per Adresse beitreten.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside kann nicht nach Tischen suchen ({0}). Du kannst per Adresse beitreten.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>Der Gastgeber hat das Spiel gespeichert, um später weiterzuspielen.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Dieses Spiel wird nicht gespeichert ({0}). Es geht trotzdem weiter.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>Das Spiel wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>Der Spielstand ist nach Zug {0} beschädigt. Es geht dort weiter.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Eine andere Fassung dieses Spiels geht weiter. Deine, bei Zug {0}, liegt auf deiner Startseite.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Ein Gast hat das Ende dieses Spiels gesehen. Dein Spielstand bleibt auf der Startseite.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} braucht ein neueres Tableside, um mit {1} zu spielen.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Diese Personen bräuchten dafür ein neueres Tableside: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} spielt mit, braucht aber ein neueres Tableside, um Match, Vorsprung und „Früher beenden“ zu sehen.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Ein älteres Tableside haben: {0}. Sie können mitspielen, bekommen das aber nicht angezeigt. Sag es ihnen bitte.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>Für Paare braucht es eine gerade Zahl von Personen, mindestens vier. Hier sitzen {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Dieses Spiel hat keine Matchpunkte. Ein Match um Punkte braucht ein anderes.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Dieses Spiel geht schon zu Ende.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} wartet nicht auf einen Platz.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Auf diesem Platz sitzt kein Bot dieses Tischs.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Bots beeilen sich nur, wenn du der einzige Mensch am Tisch bist.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Auf diesem Hocker sitzt niemand.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>Nach diesen Regeln kann der Tisch nicht spielen ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Dieser Name hat mehrere Plätze an diesem Tisch, etwa „{0}“ und „{1}“.</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>Der Tisch ließ sich nicht öffnen: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Gespeicherte Spiele lassen sich nicht lesen ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>Die Verbindung zum Tisch ist abgebrochen.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Du hast den Tisch verlassen, weil er Unsinn gesendet hat ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Du hast den Tisch verlassen, weil er zu viel auf einmal gesendet hat.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Dieser Tisch hat einen Code.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Das ist nicht der Code dieses Tisches.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Dieser Tisch hat keinen Code. Vielleicht ist es nicht der, den du meinst.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Es gab zu viele falsche Codes. Versuch es in einer Minute noch einmal.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>Der Tisch wechselt gerade den Gastgeber. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>Der Tisch hat die Verbindung wegen zu vieler Anfragen getrennt.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Gerade läuft ein Spiel. Danach werden wieder Plätze frei.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Ein Name braucht 1 bis {0} Zeichen.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Das kann nur der Gastgeber.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Zum Spielen braucht es {0}. Warte auf jemanden oder füge einen Bot hinzu.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Dieses Spiel hat nur {0} Plätze.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Gerade läuft kein Spiel.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Du hast von woanders an diesem Tisch Platz genommen.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Diesen Hocker hat schon jemand.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Du schaust nur zu.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du schaust zu.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Es können nur {0} Leute zuschauen.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist angehalten.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>Wer eine neue Karte gesehen hat, kann nichts mehr zurücknehmen.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Das war zu viel auf einmal. Warte kurz.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Das noch nicht. Folge der Anleitung im HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Lass dir zuerst im HUD deine Hand zeigen.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Deine Einstellungen waren unlesbar und beginnen von vorn. Die alte Datei heißt {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Deine Einstellungen lassen sich nicht in {0} speichern.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Dieses Spiel lässt sich nicht wiedergeben ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} gewinnt!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0} gewinnen!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} gewinnt das Match!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} gewinnen das Match!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Gleichstand, das Match geht weiter</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Nach Spiel {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Längster Zug: {0} Karten, von {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>Das Spiel wurde früher beendet</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>Vorsprung {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Diese Regeln verwenden</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Damit steht auch „{0}“ auf „{1}“.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>frühere Fassung, Zug {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>vor Spiel {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>in Spiel {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Spiele zum Fortsetzen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Ein Name braucht 1 bis {0} Zeichen.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Je Spiel lassen sich {0} Regelsätze speichern. Lösche erst einen.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Diese Regeln speichern</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Name für diese Regeln</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Regeln löschen</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>„{0}“ wird gelöscht. Der Tisch behält seine jetzigen Regeln.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Diagramm der Gesamtpunkte</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>Gold zeigt, wer die Runde gewonnen hat.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Noch ist keine Runde eingetragen.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>Das Spiel ging ohne dich weiter</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>{0} ist jetzt Gastgeber von „{1}“. Ein Bot spielt für dich, bis du Platz nimmst.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Deine eigene Fassung des Spiels bleibt auf der Startseite.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Welcher Platz ist deiner?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Von diesem Computer aus saßen mehrere Personen mit deinem Namen an diesem Tisch.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Hocker {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Du bekommst deinen Lieblingshocker, wann immer er frei ist.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Du wechselst nach diesem Spiel, damit die Reihenfolge bleibt.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Wähle einen freien Hocker, und du wechselst sofort.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>mit {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>ist dran</translation>
    </message>
    <message>
        <source>next</source>
        <translation>danach am Zug</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>letzter Zug: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Hocker {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>Siege: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>im Match: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>Vorsprung: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD geschlossen</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>du, Gastgeber</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>bot · {0}</source>
        <translation>Bot · {0}</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hier sitzen</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Spielermenü</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Stärke oder entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Von Karte zu Karte</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Karte wählen, ablegen oder ein Feld drücken</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Diese Handkarte wählen</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Zur nächsten Stelle, an der es weitergeht</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Durch deine Hand</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Durch deine Karten auf dem Tisch</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Durch die Tischmitte</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Durch die Mitspielenden</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Einen Ablagestapel durchsehen</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Vom Screenreader sagen lassen, was zu tun ist</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Karte zurücklegen und zum Tisch zurückkehren</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Zwischen Tisch, Leisten und Schaltflächen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Start / Zählen / Runde beenden</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Spielermenü</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Bis zu meinem Zug vorspulen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
</context>
<context>
    <name>Skippy</name>
    <message>
        <source>Welcome! You win by emptying your stock, on the gold mat. Click its 1, and then the marked build pile.</source>
        <translation>Willkommen! Du gewinnst, wenn dein Vorrat auf der goldenen Matte leer ist. Klicke auf seine 1 und dann auf den markierten Baustapel.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Die Stapel wachsen von 1 bis 12. Lege die 2 aus deiner Hand an.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Du kannst Karten auch ziehen und loslassen. Lege deine 3 an.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Jetzt passt die 4 von deinem Vorrat.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Du hast keine 5, aber ein Joker steht für jede Zahl. Lege ihn an.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>Damit ist der Weg frei für die 6 von deinem Vorrat.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Mehr passt nicht. Lege die 9 ab, um deinen Zug zu beenden. Du kannst sie später nutzen.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Deine Hand ist wieder voll. Lege „Dazu“ an: Dein Zug endet, aber jeder andere Vorrat wächst um eine Karte.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Auf zur letzten Vorratskarte. Lege die 7 an.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>„Nur Zahl“ steht für die 8, und darauf darf nur eine echte 9.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Auf deiner Ablage wartet eine 9. Lege sie an.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Lege deine letzte Vorratskarte an und gewinne!</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Leere deinen Vorrat</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Dein Vorrat ist der Stapel auf der goldenen Matte. Nur die oberste Karte liegt offen. Wer zuerst den ganzen Vorrat loswird, gewinnt.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Baue von 1 bis 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>Die vier Baustapel in der Mitte gehören allen. Jeder beginnt mit 1 und steigt um eins. Bei 12 wird er abgeräumt, und sein Platz ist wieder frei.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Deine Hand wird auf fünf Karten aufgefüllt. Lege beliebig viele Karten an: aus der Hand, vom Vorrat und oben von deinen vier Ablagen. Wähle eine Karte und dann einen Stapel, oder zieh sie dorthin. Legst du die ganze Hand an, bekommst du fünf neue.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Zum Schluss ablegen</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Beende deinen Zug, indem du eine Handkarte auf eine deiner Ablagen legst, in beliebiger Reihenfolge. Du darfst jede Ablage durchsehen, auch eine fremde.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Joker und Nur Zahl</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Jede Aktionskarte steht für die Zahl, die ein Stapel braucht. Ein Joker tut sonst nichts. Auf „Nur Zahl“ darf nur die echte nächste Zahl folgen.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Retour und Dazu</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Beide beenden deinen Zug, wenn du sie anlegst. „Retour“ dreht die Spielrichtung um. „Dazu“ schiebt unter jeden anderen Vorrat eine Karte. Abgelegt bewirken sie nichts.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Spare Joker für den Weg zu deiner Vorratskarte. Lege absteigend oder paarweise ab, damit die Karten der Reihe nach frei werden. Schau vor dem Anlegen auf den nächsten Vorrat und höre rechtzeitig auf.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Werde als Erstes deinen Vorrat auf vier gemeinsamen Stapeln los.</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n Handkarte</numerusform>
            <numerusform>%n Handkarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>Deine Vorratskarte passt noch, und Ablegen beendet deinen Zug.</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>Die abgeräumten Karten werden zum neuen Nachziehstapel gemischt</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Noch ein Zug für alle, dann gewinnt der kleinste Vorrat</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Mit {0} Karten Abstand gewonnen</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Mit einer einzigen Karte Abstand gewonnen</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} legt {1} von den Stapeln von {2} an</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>Nur Zahl</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dazu</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Nachziehstapel</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Abgeräumte Karten</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Baustapel {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Vorrat von {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Ablage {1} von {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>abgeräumt</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>braucht {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>nur {0}</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Letzte Züge</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} ist dran.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Dein letzter Zug! Der kleinste Vorrat gewinnt.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Wähle eine deiner Karten oder einen Stapel deines Partners.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Wähle eine Karte aus deiner Hand, vom Vorrat oder von einer Ablage.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Lege die Karte {0} an, oder lege sie ab und beende damit deinen Zug.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Lege die Karte {0} auf einen markierten Baustapel.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>Die Karte {0} passt auf keinen Baustapel. Ablegen beendet deinen Zug.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>Die Karte {0} passt noch nirgends. Wähle eine andere.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Wähle zuerst eine deiner eigenen Karten.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Dieser Stapel ist leer. Wähle zuerst eine Karte.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Eine Vorratskarte darf nur auf einen Baustapel.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Eine abgelegte Karte darf nur auf einen Baustapel.</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Das scheint dein bester Zug zu sein.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>Das ist deine letzte Vorratskarte: Lege sie an und gewinne!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>Deine Vorratskarte passt, und jede bringt dich dem Sieg näher.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Das macht den Weg frei für die Karte {0} von deinem Vorrat.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Lege erst diese Karte an und später die Karte {0} von deinem Vorrat.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>„Dazu“ vergrößert andere Vorräte und erspart dir das Ablegen.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>„Retour“ beendet deinen Zug ohne Ablegen.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Du kannst deine ganze Hand anlegen und bekommst fünf neue Karten.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Du kannst diesen Stapel über die {0} des Nächsten hinaus bauen.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Nach „Nur Zahl“ nimmt dieser Stapel nur eine echte {0}.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Das bringt einen Stapel näher an die {0} auf deinem Vorrat.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Das schafft in deiner Hand Platz für eine neue Karte.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Das legt die Karte {0} auf deiner Ablage frei.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Das schafft Platz auf deinen Ablagen.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Lege lieber ab, statt bis an die {0} des Nächsten heranzubauen.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Auf einer leeren Ablage verdeckt diese Karte nichts.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Auf einer weiteren Karte {0} verdeckt diese nichts Neues.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Liegt die {0} auf der {1}, werden sie der Reihe nach frei.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Legst du die Karte {0} hier ab, liegen deine Karten am besten.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>Die Vorratskarte deines Partners passt, und sie zählt so viel wie deine.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Das macht den Weg frei für die Karte {0} vom Vorrat deines Partners.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Lege erst diese Karte an und später die Karte {0} vom Vorrat deines Partners.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Das bringt einen Stapel näher an die {0} auf dem Vorrat deines Partners.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Das legt die Karte {0} auf der Ablage deines Partners frei.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Das schafft Platz auf den Ablagen deines Partners.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>Das ist eure letzte Vorratskarte: Lege sie an, und ihr gewinnt!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>„Dazu“ vergrößert die Vorräte der Gegner und verschont den deines Partners.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Du kannst diesen Stapel über die {0} der Gegner hinaus bauen.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Lege lieber ab, statt bis an die {0} der Gegner heranzubauen.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Jetzt gewinnt der kleinste Vorrat, und „Dazu“ vergrößert andere.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Keine Vorratskarte ist mehr erreichbar, also beende deinen letzten Zug.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Dieser Stapel braucht eine {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Karten kommen auf einen Baustapel oder auf deine eigenen Ablagen.</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} legt {1} vom Vorrat an</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} legt {1} von der Ablage an</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} legt {1} an</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} legt {1} ab</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Ein Stapel erreicht 12 und wird abgeräumt</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} gibt</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} dreht die Spielrichtung um</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Dazu: eine Vorratskarte mehr für {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Dazu: eine Vorratskarte mehr für alle außer {0}</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Ein neues Kartenspiel wird gemischt</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>„Dazu“ trifft</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Volle Stapel</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Vorrat von {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Wie im Karton</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>Die nächsten drei</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Alle Aktionskarten</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Bleiben draußen</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Werden gemischt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>In Paaren</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Nur klassisch</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Nicht im Spiel</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Klassische Karten</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>„Dazu“ trifft die nächsten drei</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Volle Stapel werden gemischt</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Mit {0} Personen dauert es etwa {1}. Trifft „Dazu“ nur die nächsten drei, etwa {2}.</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Karten weniger im Vorrat</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 Karte</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} Karten</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Dieser Zug wird zu Ende gespielt, und alle anderen haben noch einen.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Dann gewinnt das Paar mit den wenigsten Vorratskarten.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Dann gewinnt der kleinste Vorrat.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Kürzere Regel nutzen</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Willkommen! Die kleinste Summe gewinnt, und diese Runde läuft schon. Klicke auf die −2 auf der Ablage und dann auf deine 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Diese Ablage hilft dir nicht. Klicke lieber auf den Nachziehstapel.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Eine 8! Drei gleiche Karten in einer Spalte verschwinden. Lege sie unter deine Achten.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Diese Spalte zählt jetzt nichts mehr. Zieh noch einmal.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Eine 12 ist zu hoch. Klicke auf die Ablage, um sie abzuwerfen, und decke dann die markierte Karte auf.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>„Zählen“ zeigt jederzeit alle Summen. Probier es aus und zieh dann.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Lege die 0 auf deine letzte verdeckte Karte. Damit schließt du die Runde: Alle anderen sind noch einmal dran.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Klicke auf „Runde beenden“, um abzurechnen. Ein echtes Spiel läuft, bis jemand 100 hat.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Halte deine Summe klein</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Du hast zwölf Karten von −2 bis 12, in vier Spalten. Sie liegen verdeckt, und nicht einmal du kennst sie. Zu Beginn decken alle zwei auf.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Ziehen oder die Ablage nehmen</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>Wähle in deinem Zug den Nachziehstapel oder die Ablage. Wähle dann eine Karte deiner Auslage, um sie auszutauschen. Die alte Karte kommt offen auf die Ablage.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Oder abwerfen</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Willst du eine gezogene Karte nicht, leg sie auf die Ablage und decke eine deiner verdeckten Karten auf. Eine Karte von der Ablage musst du einbauen.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Drei in einer Spalte</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Drei gleiche offene Karten in einer Spalte verlassen deine Auslage und zählen nichts. Das gilt auch für Minuskarten. Reihen verschwinden nie.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>Die Runde schließen</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Wer zuerst keine verdeckte Karte mehr hat, schließt die Runde, und alle anderen sind noch einmal dran. Dann wird alles aufgedeckt und addiert. Nach den Regeln „Wie im Karton“ zählen die Pluspunkte des Schließenden doppelt, wenn er nicht allein am wenigsten hat.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Zählen, Runde beenden und Start</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>„Zählen“ zeigt die Summe der offenen Karten aller. „Runde beenden“ trägt die Punkte ein, und „Start“ gibt neu. Erreicht jemand 100 oder das Ziel eures Tisches, gewinnt der niedrigste Gesamtstand.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Eine verdeckte Karte zählt etwa 5, ein Tausch gegen eine 4 bringt also wenig. Lege gleiche Karten in dieselbe Spalte. Achte darauf, was du ablegst: Vielleicht braucht es der Nächste. Schließe nur mit klarem Vorsprung.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Tausche und decke zwölf Karten auf, für die kleinste Summe.</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>gesamt {0}</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Schließt</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>{0} Punkte</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>offen {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Runde {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Lege die {0} in deine Auslage, oder wähle sie erneut, um sie liegen zu lassen.</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Runde {0}: {1}.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Nachziehstapel</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Gezogene Karte von {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, Spalte {1}, Reihe {2}</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Runde {0} von {1}</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Alle Karten liegen offen. „Runde beenden“ trägt die Punkte ein.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>Die Punkte sind eingetragen. „Start“ gibt die nächste Runde.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Die anderen decken noch ihre zwei Karten auf.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} ist dran.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Decke zwei beliebige Karten deiner Auslage auf.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Dein letzter Zug! Zieh eine Karte oder nimm die Ablage.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Zieh eine Karte oder nimm die Ablage.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>Die {0} wird abgeworfen. Decke jetzt eine verdeckte Karte auf.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Lege die {0} in deine Auslage, oder wirf sie ab und decke eine Karte auf.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Lege die {0} in deine Auslage.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Diese Runde ist schon eingetragen.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>Die Runde endet, wenn alle Karten offen liegen.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>Die nächste Runde wird nach „Runde beenden“ gegeben.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Diese Runde ist vorbei.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Du hast deine zwei Karten schon aufgedeckt.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Du kannst nur in deiner eigenen Auslage spielen.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Diese Karte liegt schon offen.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Decke zuerst zwei Karten deiner Auslage auf.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Lege zuerst die Karte in deiner Hand hin oder wirf sie ab.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Zieh zuerst eine Karte oder nimm die Ablage.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Es gibt keine Karte zum Ziehen.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>Auf der Ablage liegt nichts.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Diese Spalte ist weg.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Eine Karte von der Ablage muss in deine Auslage.</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Diese Runde ist die letzte</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Mit {0} Punkten Abstand gewonnen</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Mit einem einzigen Punkt Abstand gewonnen</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Beste Runde: {0}, von {1}</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} deckt {1} auf</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} nimmt die {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} zieht eine Karte</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} wirft {1} ab und deckt {2} auf</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} ersetzt {1} durch {2}</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0} beginnt</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} räumt eine Spalte mit dreimal {1} ab</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} schließt die Runde: ein letzter Zug für alle anderen</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>Die Ablage wird zu einem neuen Nachziehstapel gemischt</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} deckt den Rest auf</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>Die Runde geht an {0}, mit {1}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} hat geschlossen, ohne allein am wenigsten zu haben: Aus {1} wird {2}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Eine einzige Runde</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Gesamtpunkte von</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} Runden</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Wie im Karton</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Nie doppelt</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Kann verdoppeln</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Höchstes Paar</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Feste Rundenzahl</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Bis {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Wer schließt, kann verdoppeln</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>Höchstes Paar beginnt</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Abzug vom Gesamtstand</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>beginnt bei −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Diese Runde ist die letzte, dann gewinnt der niedrigste Gesamtstand. Zwischen zwei Runden endet das Spiel sofort.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Karten in zwei Spalten geben dir zwei Chancen auf ein Paar.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>Der Nachziehstapel verspricht mehr als diese {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>Die {0} macht deine Spalte mit dreimal {0} voll.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>Die {0} ergibt ein Paar, und eine dritte würde die Spalte abräumen.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>Die {0} statt deiner {1} senkt deine Summe um {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>Die {0} ist kleiner als eine durchschnittliche verdeckte Karte.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Behalte die {0}: Der Nächste würde damit eine Spalte abräumen.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>Die {0} ist kein Schnäppchen, aber es bleibt eine Karte weniger verdeckt.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Eine Karte aufzudecken verspricht mehr, als die {0} zu behalten.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Keine Eile: So hebst du deine verdeckten Karten für später auf.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>So bleibt die Runde offen: Zum Schließen ist es zu früh.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>So schließt du die Runde, solange deine Summe die kleinste zu sein scheint.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>So schließt du die Runde, solange du im Spiel führst.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>So schließt du die letzte Runde, solange dein Gesamtstand der niedrigste scheint.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Du liegst zurück, aber Warten sieht schlechter aus: Schließe jetzt.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>So hast du die beste Chance zu gewinnen.</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Gegen Bots spielen</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Anzahl der Bots</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Spielstärke der Bots</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Erstes Spiel mit Anleitung</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 Bot</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>{0} Bots</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>Diese Wiederholung lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside konnte nicht starten.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Scannen und am Handy mitspielen</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Bot entfernen</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Hier mitspielen lassen…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Fürs Netzwerk öffnen</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Handys einladen…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Jemanden entfernen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Trotzdem</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (schaut zu)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>{0} wieder zulassen</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} verlässt den Tisch, bis du die Person wieder zulässt.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Diese zuschauende Person entfernen?</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} verlässt den Tisch. Im laufenden Spiel übernimmt ein Bot.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Vom Tisch entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Hier mitspielen lassen</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Ihr teilt euch diesen Bildschirm. Der Tisch dreht sich zu dem, der dran ist.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Ein Bot spielt für dich weiter, bis du dich wieder setzt.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · bei {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} von {1} Plätzen</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Dein Platz wird für dich freigehalten</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Mit Code</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>No tables yet</source>
        <translation>Noch keine Tische</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Diesen Computer prüfen…</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Tische in diesem Netzwerk</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Eröffne einen, und die anderen finden dich.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Hat schon jemand einen eröffnet, prüfe, ob ihr im selben Netzwerk seid, nicht im Gäste-WLAN oder VPN. Oder tritt per Adresse bei.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Großer Bildschirm</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Hier weiterspielen</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Zu ihnen wechseln</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} richtet es auch aus, mit ebenso vielen Personen. Dort ist Zug {1}, bei dir Zug {2}. Wenn du wechselst, bleibt deine Fassung auf deiner Startseite.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Dieses Spiel läuft an zwei Orten</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host’s disk may be full. Play goes on, and every move is saved as soon as that works again.</source>
        <translation>Vielleicht ist die Festplatte des Gastgebers voll. Das Spiel geht weiter, und jeder Zug wird gespeichert, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Dieses Spiel wird nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Länger warten</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Bot spielen lassen</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Ohne sie weiterspielen</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>Warten auf {0}. In %n s springt ein Bot ein.</numerusform>
            <numerusform>Warten auf {0}. In %n s springt ein Bot ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>Das Spiel ist angehalten, bis jemand zurück ist. Sind alle noch da, prüfe die Netzwerkverbindung dieses Computers.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Kein Gast ist verbunden</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Ein Browser unter {0} sähe den Tisch und den Chat, aber keine Handkarten.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} möchte zuschauen.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Siege im Lauf der Zeit</translation>
    </message>
</context>
</TS>
