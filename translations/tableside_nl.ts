<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Over Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Versie {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside is vrije software onder de MIT-licentie, zonder enige garantie. Het gebruikt Qt, PySide6, FFmpeg en python-zeroconf onder de GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>het is niet te lezen ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>het is groter dan {0} MB</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>het duurt langer dan {0} seconden</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>het is geen geluid in een bekend formaat, zoals WAV, MP3, Ogg of FLAC</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>het is stil</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>de kopie kan niet worden opgeslagen ({0})</translation>
    </message>
</context>
<context>
    <name>BellPage</name>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Kaartgeluiden</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Er is geen luidspreker gevonden, dus alleen de oranje rand geeft je beurt aan.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Beluisteren</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Bestand kiezen…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>deze computer mist de geluidsbibliotheek van Qt</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geluiden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Een bel kiezen</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>{0} kan je bel niet zijn: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Niveau van de bots</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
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
        <translation>Zeg iets</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Iedereen</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Gedempt</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Dempen</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Rechtop</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>Voorover</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Onderuit</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Bungelen</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Zwaaien</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Dutten</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Dansen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Geel</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Limoen</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Bruin</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Paars</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grijs</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Kort haar</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Lang donker haar</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Krullen</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Knot en bril</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Staartjes</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Baard en bril</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Lang blond haar</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Donkere baard</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Houding</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kleur</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Uiterlijk</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Klokkenspel</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Handbel</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harp</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Kloppen</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Geen bel</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Goed gespeeld</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Haha</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wauw</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>O nee</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Hoera</translation>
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
        <translation>De tafel sluiten?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Jij bent de host, dus de tafel en het spel stoppen voor iedereen.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Tafel sluiten</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Opslaan en sluiten</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Een opgeslagen spel wacht in je lobby, met ieders plaats en kaarten.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Spel beëindigen</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nieuwe host</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Overdragen</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Of laat de anderen op een andere computer doorspelen. Ze houden hun hand, de overige verborgen kaarten worden opnieuw gedeeld en een bot speelt voor jou.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Of laat de anderen de tafel houden, op een andere computer.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Deze tafel heeft een code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Meedoen</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Iedereen aan tafel vindt hem op het tabblad Tafel van het zijpaneel.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>Dat was niet de code.</translation>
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
        <translation>Uitnodiging gekopieerd</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Uitnodiging kopiëren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>De tafel zit op meerdere netwerken. Kies voor iemand ver weg het overlaynetwerk dat jullie delen. De adressen van Tailscale beginnen met 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netwerk</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Losmaken of vastzetten</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Not Now</source>
        <translation>Niet nu</translation>
    </message>
    <message>
        <source>Show HUD</source>
        <translation>HUD tonen</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Je hand staat in de HUD, en die is gesloten.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Netwerk</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Tafels zoeken</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tafels</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Poort</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Telefoons</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Beeldscherm</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>In orde</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Goed om te weten</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Probleem</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Verbonden, op {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Verbonden met meerdere netwerken, op {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Deze computer zit niet op een netwerk.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Geen router gaf deze computer een adres, dus koos hij zelf {0}.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Verbonden op {0}, en er lijkt een VPN aan te staan.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Deze computer hoort zijn eigen testsignaal. Alleen een andere computer kan aantonen dat het naar buiten komt.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Deze computer hoorde zijn eigen testsignaal niet, dus lobby’s kunnen leeg blijven.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Tafels kunnen niet worden aangekondigd of gezocht ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Niet getest, vanwege het probleem hierboven.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Tafels die antwoorden: {0}. Op andere computers: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Tafels die antwoorden: {0}. Geen ervan staat op een andere computer.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Er is geen tafel gevonden. Dat is normaal als niemand host.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Tafels die antwoorden: {0}. Aangekondigd, maar zonder antwoord: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>Poort {0} is vrij.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>Poort {0} wordt gebruikt door de tafel ‘{1}’.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>Poort {0} wordt gebruikt door de telefoonpagina van Tableside.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Een ander programma gebruikt poort {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Poort {0} is niet te gebruiken ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Er is er geen gezien, al kan alleen een beheerder ze allemaal zien.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>De firewall {0} staat aan. De regels zijn niet gelezen.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows houdt gasten buiten totdat Tableside is toegestaan.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows ziet een netwerk hier als openbaar en houdt gasten daarop buiten.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Dit is het netwerk van een organisatie, en Windows houdt gasten daarop buiten.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>De firewall van Windows laat gasten door naar {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Instellingen en spellen kunnen worden opgeslagen in {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>In {0} kan niets worden opgeslagen ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>Het beeldscherm werkt ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Er is geen beeldscherm om een venster op te tonen.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Er kan geen venster worden geopend ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>Het geluid gaat naar ‘{0}’.</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Er is geen luidspreker gevonden, dus de beurtbel blijft stil.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Het geluid kan niet worden geladen ({0}), dus de beurtbel blijft stil.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>De test is vastgelopen of niet afgerond.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Verbind met hetzelfde wifi- of kabelnetwerk als de anderen. Tegen bots heb je er geen nodig.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Met een kabel tussen twee computers is dat prima. Maak anders opnieuw verbinding met het netwerk.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Ontbreken er tafels, zet dan de VPN uit of laat die het lokale netwerk toestaan.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Een gast die via een adres meedoet, heeft het adres nodig dat begint zoals het eigen adres.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Laat UDP-poort 5353 door de firewall van deze computer en zet een eventuele VPN uit.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Als Avahi draait, zet dan disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf en herstart het.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Sluit elk programma dat UDP-poort 5353 voor zichzelf houdt.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>Zet in Systeeminstellingen &gt; Privacy en beveiliging &gt; Lokaal netwerk Tableside aan, of de terminal die het start.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Gebruik tot die tijd ‘Meedoen via adres’, met het adres uit het venster van de host.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Ontbreekt er een tafel, klik dan in de lobby op Vernieuwen of gebruik ‘Meedoen via adres’.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Lukt het adres ook niet, controleer dan de firewall van de host. Gasten- of hotelwifi kan computers gescheiden houden: gebruik een ander netwerk of de hotspot van een telefoon.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>‘{0}’ op {1}: de host moet TCP-poort {2} door de firewall laten.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Een tafel neemt hier een andere poort, die gasten achter het adres typen en die een firewall kan blokkeren. Start Tableside zo om zelf te kiezen: tableside host --port NUMMER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>De telefoonpagina neemt een andere poort, die een firewall kan blokkeren.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Kunnen gasten je tafel niet vinden of bereiken, voer dan dit uit: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Kunnen gasten je tafel niet vinden of bereiken, sta dan TCP-poorten {0} en {1} en UDP-poort 5353 toe.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Vertrouw je het netwerk, zet het dan op Privé in Instellingen &gt; Netwerk en internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Vink om te hosten Tableside (of Python) aan in Windows-beveiliging &gt; Firewall- en netwerkbeveiliging &gt; Een app toestaan door de firewall.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Om mee te doen hoeft er niets te veranderen. Vraag om te hosten een beheerder om {0} toe te staan in het domeinprofiel van de firewall, of TCP-poorten {1} en {2} en UDP-poort 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Sta om te hosten Tableside (of Python) toe in Systeeminstellingen &gt; Netwerk &gt; Firewall &gt; Opties, en blokkeer niet alle inkomende verbindingen.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Maak ruimte op de schijf, herstel de rechten van de map of stel TABLESIDE_HOME in op een andere map.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Start Tableside vanaf een bureaublad. Hosten zonder venster kan met: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Start Tableside vanaf een bureaublad waarop de X11-bibliotheken van Qt staan. Meestal ontbreekt libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Sluit een luidspreker of koptelefoon aan en kies die in de geluidsinstellingen van het systeem. Spelen kan ook zonder geluid.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Installeer libpulse0 en libva-drm2. Spelen kan ook zonder geluid.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Installeer Tableside opnieuw.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Deze computer controleren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Opnieuw controleren</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Rapport kopiëren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Dit duurt een paar seconden.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Gevonden problemen: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Er is geen probleem gevonden.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Het rapport is gekopieerd.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Er ging iets mis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside liep tegen een eigen fout aan. De details staan in {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Altijd</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Vandaag</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Laatste 7 dagen</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Deze maand</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dit jaar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle spellen</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Zonder spellen tegen alleen bots</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Dit spel eerder afronden?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Eerder afronden</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Eerder afronden…</translation>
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
        <translation>Groen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Wijnrood</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Leisteen</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Blauw ruitwerk</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Rode stralen</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Blauwe golven</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Paarse stippen</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>This looks like your best move.</source>
        <translation>Dit lijkt je beste zet.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Deler</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Plaats geven</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Plaats geven</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Wie wacht er</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Welke plaats</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>De bot vertrekt en de speler gaat meteen verder met zijn kaarten.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Je hand</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Handkaarten</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Voorsprong</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Toepassen</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>Een speler houdt de voorsprong van spel tot spel. Iedereen ziet hem.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>{0} (bot)</source>
        <translation>{0} (bot)</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Afgelopen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Winnaar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Zeges</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Winst %</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste reeks</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Matchzeges</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Gem. score</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Tegen</translation>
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
        <translation>Onderling</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Kampioen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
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
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Terugkijken</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Overgeslagen bestanden</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Nieuwe spellen: {0}. Al aanwezig: {1}.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Opgeslagen als {0}</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Er is niets opgeslagen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Dit spel…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Alle getoonde spellen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Bestand openen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importeren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Nog geen spellen. Elk spel dat je uitspeelt, wordt hier bewaard.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Spellen: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Opgenomen spel openen</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Spellen importeren</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Dit spel exporteren</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Alle getoonde spellen exporteren</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Opgenomen spellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>De herhaling verdwijnt, en het telt voor niemand meer mee.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dit spel verwijderen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Dat is niet gelukt: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Deze zijn overgeslagen:</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Onderling</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matches</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Een reeks is een aantal zeges op rij. In elk spel is de laagste score de beste.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Een spel telt als een van de twee het won. Partners zijn geen tegenstanders.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Een match verschijnt hier zodra er een kampioen is.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Verloop</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Meeste zeges: {0}, met {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Voorsprong…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Duo’s…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Plaats geven…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Eerder afronden…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Spel afbreken…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Dit spel afbreken?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Spel afbreken</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} speelt met</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Het telt als een echte uitslag.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Kies ‘Eerder afronden’ om snel te stoppen, met een winnaar.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Niemand wint. Iedereen houdt zijn plaats voor het volgende spel.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Plaats van {0} (vertrokken)</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Plaats van {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} wachten op een plaats.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} wacht op een plaats.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Tafel hosten</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Tafel openen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Geen: open voor dit hele netwerk</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Code voor gasten, minstens {0} tekens</translation>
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
        <translation>Hier doorgaan</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Alleen doorgaan</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Toch doorgaan</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>De host is weg</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Wacht op de host, of host het spel op deze computer. De anderen volgen dan vanzelf en houden hun hand. Alle overige verborgen kaarten worden opnieuw gedeeld.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Host de tafel op deze computer, dan volgen de anderen.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Computers tot nu toe: {0}. Nodig om door te gaan: {1}.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>De anderen verzamelen…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Misschien ligt je eigen wifi eruit en gaat het spel zonder jou door. Als je alleen doorgaat, spelen bots voor alle anderen totdat die zich bij je voegen.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Niemand anders is bereikbaar</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Aanwezige computers: maar {0} van de {1}. De anderen spelen misschien zonder jou door. Als je doorgaat, spelen bots voor hen totdat ze zich bij je voegen.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Te weinig spelers zijn bereikbaar</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} zet het spel voort. Je volgt vanzelf.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>De anderen zagen meer van het spel, dus een van hen moet het voortzetten.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>{0} is nu de host</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>Het spel gaat verder vanaf zet {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Open kaarten, scores en de meegebrachte handen zijn zoals ze waren. Alle overige verborgen kaarten zijn opnieuw gedeeld.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Dit spel wordt niet opgeslagen.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Tijd per beurt</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Geen tijdslimiet</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Hints toestaan</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Kijkers: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Adres: {0}
Code: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Adres: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Deze tafel staat niet op het netwerk.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Deze match beëindigen?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Match beëindigen</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n seconde per beurt</numerusform>
            <numerusform>%n seconden per beurt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Deze spelers wegsturen?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Regels wijzigen</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Niet iedereen zal dit zien.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Doorgaan</translation>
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
        <translation>Toon mijn hand</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Sneller</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Doorspoelen naar mijn beurt</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Zet de HUD rechtsboven</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Zet de HUD onder mijn plaats</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Speel je mee? Plak dit in Tableside bij ‘Meedoen via adres’:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Telefoons uitnodigen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-code</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netwerk</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Tussen de spellen op tafel tonen</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>De kaarten van een telefoon gaan onversleuteld over de wifi, dus wie meeluistert, kan ze lezen.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Uitnodiging intrekken</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Iedereen</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Plaats van {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>Op het netwerk van {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Deze computer zit niet op een netwerk, dus geen telefoon kan hem bereiken.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Verbind met dezelfde wifi als deze computer en richt de camera op de code.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} heeft de plaats weer.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Deze code geeft één telefoon de plaats en kaarten van {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Typ {0} in de browser van een tv om daarop te kijken.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Meedoen via adres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Meedoen</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Plak een uitnodiging of typ een adres. De host vindt beide op het tabblad Tafel van het zijpaneel.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Een uitnodiging voor {0}, met code.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Een uitnodiging voor {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Dit is geen uitnodiging en geen adres.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>Van boven naar beneden: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Plaats geven…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Nu de kaarten van een bot overnemen kan, of wachten op het volgende spel.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Wie wacht, doet het volgende spel mee als er plaats is.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Clear Table</source>
        <translation>Afruimen</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>nu niet</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Annuleren</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Start annuleren</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Ga zitten</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot toevoegen</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nieuwe match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Een heel lang spel: ongeveer {0} met {1} spelers.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Ongeveer {0} met {1} spelers.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} uur</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minuten</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} en {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} en {1}</translation>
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
        <translation>Speler</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Tafel van {0}</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Tafel hosten</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Op het grote scherm</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Meedoen via adres</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Een kaarttafel voor iedereen op je netwerk</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Geschiedenis en herhalingen</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>{0} – Tableside</source>
        <translation>{0} – Tableside</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Opening {0}…</source>
        <translation>{0} openen…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Verbinden met {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Je eerste spel</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Het spel verlaten?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlaten</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>Een bot speelt voor je door totdat je weer aan deze tafel komt.</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Tot {0} punten</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Tot de eerste zege</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Tot {0} zeges</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Beste over {0} spellen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Geen match</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Benodigde zeges</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Aantal spellen</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Benodigde punten</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Dit spel heeft geen punten, dus de match vervalt.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>De lopende match eindigt zonder kampioen, en de stand vervalt.</translation>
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
        <translation>&amp;Tafel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Beeld</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Speler</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Herhaling sluiten</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Tafel hosten…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Op het grote scherm</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Meedoen via adres…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Tafel verlaten</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Geschiedenis…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Avond</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Daglicht</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoog contrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Laken</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Kaartruggen</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Tekstgrootte</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langzaam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Snelheid</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Minder beweging</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Sommen altijd tonen</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>HUD verplaatsen</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>HUD vastzetten</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Indeling herstellen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Inzoomen</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Uitzoomen</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Hele tafel</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Spelersmenu…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Waarschuwen bij overhaast afleggen</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Zoals het systeem</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>{0} met uitleg</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Deze computer controleren…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Over Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>Het spel is gepauzeerd</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>Het spel gaat verder</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>Over drie seconden wordt er gedeeld</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} schuift aan</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} is de verbinding kwijt</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} is terug</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} is vertrokken, een bot speelt verder</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} is vertrokken</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} kijkt mee</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} neemt een zet terug</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>De tijd van {0} is om</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>De host rondt het spel eerder af</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} nam het spel over, en de verborgen kaarten zijn opnieuw gedeeld</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Niet geschud</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Een klaargelegde stand: deze kaarten zijn niet geschud</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>De host heeft het spel afgebroken</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Doorspoelen naar mijn beurt</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} wil meekijken.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Kijkers: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Wachten op {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>De host laat je niet meekijken.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>Wachten op antwoord van de host…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Je hebt de tafel verlaten.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Deze tafel is nu open in een ander tabblad.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>Het spel heeft een nieuwe host. Vraag die om de code van je plaats.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Opgeslagen regels</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Duo’s</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Duo’s loten</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Voorsprong bij {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot toevoegen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>De bot vertrekt en {0} speelt meteen verder met zijn kaarten.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>{0} een plaats geven</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Bot laten spelen voor {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Eerder afronden</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Spel afbreken</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Een bot speelt voor je door totdat je weer gaat zitten.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Ga zitten</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Opstaan</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Tafel verlaten</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Meedoen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Meekijken</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Vragen om mee te kijken</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Tv</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Scan de code op het scherm van de host om te spelen. Van hieruit kun je alleen meekijken.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Opnieuw verbinden…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>De tafel antwoordt niet. Controleer of je op de wifi van de host zit en zet mobiele data uit. Heeft het spel een nieuwe host, vraag die dan om de code van je plaats.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>De tafel is er, maar deze browser kan er niet mee verbinden. Zet Privédoorgifte of een VPN uit, of probeer een andere browser.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Terugkomen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Zeg iets</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Sturen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Toestaan</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Bel</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Kaartgeluiden</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Geluid bij grote momenten</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Laken</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Kaartruggen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Dempen</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Gedempt</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Iedereen</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>Van boven naar beneden</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Spel en bots</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Plaats geven</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Duo’s</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Partners zitten tegenover elkaar, dus een nieuwe partner wisselt van plaats.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Duo’s loten</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Gezichtspunt</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle kaarten</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Zoals {0} het zag</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Herhaling</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>Van boven naar beneden</translation>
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
            <numerusform>%n kaart</numerusform>
            <numerusform>%n kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>gewijzigd</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Hand: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>dicht</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>mogelijk doel</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gekozen</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Stap terug</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Stap vooruit</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zet</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Afspelen</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Zet {0} van {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Spelersmenu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Plaats</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Houding</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Bel</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Uitleg</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Sneller</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Je kijkt mee</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>{0} is aan de beurt</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Hand van {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Je hand</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>De verbinding is verbroken. Tableside zoekt de tafel opnieuw.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Delen…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Je krijgt een plaats in het volgende spel, of van de host die van een bot.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Iedereen behalve {0}: even wegkijken.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>Het spel begint zo. Iedereen kan annuleren.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Kies ‘Ga zitten’ om mee te doen.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Druk op Start als iedereen er is.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>Voor duo’s is een even aantal spelers nodig, vanaf vier.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Wacht op anderen of voeg een bot toe.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Wachten op meer spelers.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>daarna jij</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>daarna {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Iedereen is aan de beurt</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Wachten op {0}</translation>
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
        <translation>De tafel weigerde dat ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>Op dit netwerk is geen tafel ‘{0}’ gevonden.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Meerdere tafels heten ‘{0}’. Kies er hieronder een.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Op {0} is geen tafel open. Misschien is die net gesloten.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} antwoordt niet. Misschien staat hij uit of heeft hij een firewall.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>{0} is vanaf dit netwerk niet bereikbaar.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Geen enkele computer heet {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Wat op {0} antwoordt, is geen tafel van Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Wat op {0} antwoordt, is niet de tafel uit de lijst.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>De tafel draait Tableside {0} (protocol {1}) en jij hebt {2} (protocol {3}). Werk je Tableside bij.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>De tafel draait Tableside {0} (protocol {1}) en jij hebt {2} (protocol {3}). Vraag de host om bij te werken.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>Die tafel speelt ‘{0}’, en daarvoor is een nieuwere Tableside nodig dan de jouwe.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>De tafel kon niet voor het netwerk worden geopend: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Telefoons konden niet worden uitgenodigd: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Lobby’s kunnen deze tafel niet tonen ({0}). Gasten kunnen wel via het adres meedoen.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside kan niet naar tafels zoeken ({0}). Je kunt wel via een adres meedoen.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>De host heeft de tafel gesloten.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>De host heeft het spel opgeslagen om later verder te gaan.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Dit spel wordt niet opgeslagen ({0}). Het spel gaat door.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>Het spel wordt weer opgeslagen.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>Het opgeslagen spel is na zet {0} beschadigd en gaat vanaf daar verder.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Een andere versie van dit spel gaat door. De jouwe, bij zet {0}, staat in je lobby.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Een gast zag dit spel eindigen. Je opgeslagen spel blijft in de lobby.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} heeft een nieuwere Tableside nodig om met {1} te spelen.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Deze spelers hebben daarvoor een nieuwere Tableside nodig: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} speelt mee, maar heeft een nieuwere Tableside nodig om matches, voorsprong en ‘Eerder afronden’ te zien.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Deze spelers hebben een oudere Tableside: {0}. Ze kunnen meespelen, maar krijgen dit niet te zien, dus vertel het ze even.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>Voor duo’s is een even aantal spelers nodig, vanaf vier. Deze tafel heeft er {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Dat spel heeft geen punten. Een match om punten vraagt een spel dat ze wel heeft.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Dit spel wordt al afgerond.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} wacht niet op een plaats.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Op die plaats zit geen bot van deze tafel.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Bots haasten zich alleen als jij hier de enige mens bent.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Op die kruk zit niemand.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>De tafel kan niet met die regels spelen ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Die naam heeft meerdere plaatsen aan deze tafel, zoals ‘{0}’ en ‘{1}’.</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>De tafel kon niet worden geopend: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Opgeslagen spellen zijn niet te lezen ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>De verbinding met de tafel is verbroken.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Je hebt de tafel verlaten, omdat die onzin stuurde ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Je hebt de tafel verlaten, omdat die te veel tegelijk stuurde.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Deze tafel heeft een code.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Dat is niet de code van deze tafel.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Deze tafel heeft geen code, dus misschien bedoel je een andere.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Er zijn te veel foute codes geprobeerd. Probeer het over een minuut opnieuw.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>De tafel wisselt van host. Probeer het zo opnieuw.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>De tafel verbrak de verbinding, omdat er te veel verzoeken kwamen.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Er is een spel bezig. Daarna komen er weer plaatsen vrij.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle plaatsen zijn bezet.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Een naam heeft 1 tot {0} tekens nodig.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Dat kan alleen de host.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Er zijn {0} spelers nodig. Wacht op iemand of voeg een bot toe.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Dat spel heeft maar {0} plaatsen.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Er is geen spel bezig.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Je bent nog niet aan de beurt.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>De host heeft je van de tafel verwijderd.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Je bent ergens anders vandaan aan deze tafel gaan zitten.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Iemand anders heeft die kruk.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Je kijkt alleen mee.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Je kijkt mee.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Er kunnen maar {0} mensen meekijken.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Het spel is gepauzeerd.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>Een zet kan niet terug als je een nieuwe kaart hebt gezien.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Dat was te veel tegelijk. Wacht even.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Die nog niet. Volg de uitleg in de HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Vraag eerst je hand op, in de HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Je instellingen waren niet te lezen en beginnen opnieuw. Het oude bestand is {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Je keuzes kunnen niet in {0} worden opgeslagen.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Dat spel is niet terug te kijken ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Jij wint!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} wint!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0} winnen!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} delen de winst!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} wint de match!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} winnen de match!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Gelijkspel, dus de match gaat door</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Na spel {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Langste beurt: {0} kaarten, van {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>Het spel is eerder afgerond</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>voorsprong {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Huisregels</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Deze regels gebruiken</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Daardoor staat ‘{0}’ nu op ‘{1}’.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Aangepast</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>eerdere versie, zet {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>vóór spel {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>in spel {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Spellen om te hervatten</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dit spel verwijderen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Een naam heeft 1 tot {0} tekens nodig.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Een spel kan {0} sets opgeslagen regels hebben. Verwijder er eerst een.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Deze regels opslaan</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Naam voor deze regels</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Regels verwijderen</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>‘{0}’ wordt verwijderd. De tafel houdt de huidige regels.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Grafiek van de totalen</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Scoreblad</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>Goud toont de winnaar van elke ronde.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Er is nog geen ronde genoteerd.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>Het spel ging zonder jou door</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>{0} host nu ‘{1}’. Een bot speelt voor je totdat je je plaats inneemt.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Plaatsnemen</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Je eigen versie van het spel blijft in de lobby.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Welke plaats is van jou?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Vanaf deze computer zaten meerdere spelers met jouw naam aan deze tafel.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Kruk {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Je krijgt je favoriete kruk zodra die vrij is.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Je verhuist na dit spel, zodat de speelvolgorde blijft.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Kies een vrije kruk en je zit er meteen.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>You</source>
        <translation>Jij</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>met {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>aan de beurt</translation>
    </message>
    <message>
        <source>next</source>
        <translation>hierna</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>laatste beurt: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Kruk {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>vrij</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Winnaar</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>zeges: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>in de match: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>voorsprong: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>klaar</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD gesloten</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>jij, de host</translation>
    </message>
    <message>
        <source>you</source>
        <translation>jij</translation>
    </message>
    <message>
        <source>host</source>
        <translation>host</translation>
    </message>
    <message>
        <source>bot · {0}</source>
        <translation>bot · {0}</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>bot</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hier zitten</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Spelersmenu</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Niveau of verwijderen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Van kaart naar kaart</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Een kaart kiezen of neerleggen, of een knop op tafel indrukken</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Die kaart uit je hand kiezen</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Volgende plek waar een zet verder kan</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Door je hand</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Door je eigen kaarten op tafel</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Door het midden van de tafel</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Langs de spelers</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Een aflegstapel doorkijken</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>De schermlezer laten zeggen wat je moet doen</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>De kaart terugleggen en terug naar de tafel</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Tussen tafel, panelen en knoppen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Start / Tellen / Einde ronde</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Spelersmenu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Doorspoelen naar mijn beurt</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Zijpaneel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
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
        <translation>Welkom! Je wint door je voorraad op de gouden mat leeg te spelen. Klik op de 1 en dan op de gemarkeerde bouwstapel.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Stapels lopen op van 1 tot 12. Speel de 2 uit je hand.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Je kunt een kaart ook slepen. Speel je 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Nu past de 4 op je voorraad.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Je hebt geen 5, maar een Joker telt voor elk getal. Speel hem.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>Dat maakt de weg vrij voor de 6 op je voorraad.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Verder past er niets. Beëindig je beurt door de 9 af te leggen. Je kunt hem later gebruiken.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Je hand is weer vol. Speel de kaart Erbij: je beurt stopt, maar elke andere voorraad groeit met één.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Op naar je laatste voorraadkaart. Speel de 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>Geen Joker telt voor de 8, en daarop mag alleen een echte 9.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Je hebt een 9 bewaard op je aflegstapel. Speel hem.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Speel je laatste voorraadkaart en win!</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Dit lijkt je beste zet.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>Dit is je laatste voorraadkaart: speel hem en win!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>Je voorraadkaart past, en elke kaart brengt de winst dichterbij.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Dit maakt de weg vrij voor de {0} op je voorraad.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Speel eerst deze, en later de {0} op je voorraad.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Erbij maakt andere voorraden groter, en je hoeft niet af te leggen.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Keer Om beëindigt je beurt zonder afleggen.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Je kunt je hele hand spelen en vijf nieuwe kaarten krijgen.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Je kunt deze stapel voorbij de {0} van de volgende speler brengen.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Na Geen Joker past op deze stapel alleen een echte {0}.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Dit brengt een stapel dichter bij de {0} op je voorraad.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Dit maakt in je hand plaats voor een nieuwe kaart.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Dit maakt de {0} op je aflegstapel vrij.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Dit maakt plaats op je aflegstapels.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Leg liever af dan op te bouwen naar de {0} van de volgende speler.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Op een lege stapel bedekt deze kaart niets.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Op een andere {0} verbergt deze kaart niets nieuws.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Met de {0} op de {1} komen ze op volgorde vrij.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Als je de {0} hier aflegt, liggen je kaarten het best.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>De voorraadkaart van je partner past, en telt net zo zwaar als de jouwe.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Dit maakt de weg vrij voor de {0} op de voorraad van je partner.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Speel eerst deze, en later de {0} op de voorraad van je partner.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Dit brengt een stapel dichter bij de {0} op de voorraad van je partner.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Dit maakt de {0} op de aflegstapel van je partner vrij.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Dit maakt plaats op de aflegstapels van je partner.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>Dit is de laatste voorraadkaart van jullie duo: speel hem en win!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Erbij maakt de voorraden van je tegenstanders groter, en spaart die van je partner.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Je kunt deze stapel voorbij de {0} van je tegenstanders brengen.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Leg liever af dan op te bouwen naar de {0} van je tegenstanders.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>De kleinste voorraad wint nu, en Erbij maakt de andere groter.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Er is geen voorraadkaart meer haalbaar, dus beëindig je laatste beurt.</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Speel je voorraad leeg</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Je voorraad is de stapel op de gouden mat. Alleen de bovenste kaart ligt open. Wie als eerste de hele voorraad kwijt is, wint.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Bouw van 1 tot 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>De vier bouwstapels in het midden zijn van iedereen. Elke stapel begint bij 1 en loopt met één op. Bij 12 wordt hij weggehaald en is de plek weer vrij.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Jouw beurt</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Je hand wordt aangevuld tot vijf. Speel zoveel kaarten als je wilt, uit je hand, van je voorraad en van boven op je vier aflegstapels: kies een kaart en dan een stapel, of sleep hem erheen. Speel je je hele hand leeg, dan krijg je er vijf bij.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Afleggen tot slot</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Beëindig je beurt door een kaart uit je hand op een van je aflegstapels te leggen, in willekeurige volgorde. Je mag ieders aflegstapels doorkijken.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Joker en Geen Joker</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Elke actiekaart telt voor het getal dat een stapel nodig heeft. Een Joker doet verder niets. Op Geen Joker mag alleen het echte volgende getal.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Keer Om en Erbij</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Met beide stopt je beurt. Keer Om draait de speelrichting om. Erbij schuift een extra kaart onder elke andere voorraad. Afgelegd doen ze niets.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Bewaar je Jokers om bij je voorraadkaart te komen. Leg af in dalende reeksen of in paren, zodat ze op volgorde vrijkomen. Kijk voor je speelt naar de voorraad van de volgende speler, en stop op tijd.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengte</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Erbij treft</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Volle stapels</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Duo’s</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Voorraad van {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Uit de doos</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>De volgende drie</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Alle actiekaarten</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Blijven eruit</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Worden geschud</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>In duo’s spelen</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Alleen klassiek</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Niet in dit pak</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Klassieke kaarten</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Erbij treft de volgende drie</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Volle stapels worden geschud</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Reken met {0} spelers op ongeveer {1}. Als Erbij alleen de volgende drie treft, ongeveer {2}.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Kortere regel gebruiken</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Minder voorraadkaarten</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 kaart</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} kaarten</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Deze beurt wordt afgemaakt, en alle anderen krijgen er nog één.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Daarna wint het duo met de minste voorraadkaarten.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Daarna wint de kleinste voorraad.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Speel als eerste je voorraad leeg op vier gedeelde stapels.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Trekstapel</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Weggehaalde kaarten</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Bouwstapel {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Voorraad van {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Aflegstapel {1} van {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>stapel</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>weg</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>vol</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>vraagt {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>alleen {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n in de hand</numerusform>
            <numerusform>%n in de hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Laatste beurten</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} speelt.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Je laatste beurt! De kleinste voorraad wint.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Kies een van je kaarten of een stapel van je partner.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Kies een kaart uit je hand, je voorraad of een aflegstapel.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Leg de {0} op een bouwstapel, of leg hem af om je beurt te beëindigen.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Leg de {0} op een gemarkeerde bouwstapel.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>De {0} past op geen bouwstapel. Met afleggen stopt je beurt.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>De {0} past nog op geen bouwstapel. Kies een andere kaart.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Kies eerst een van je eigen kaarten.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Die stapel is leeg. Kies eerst een kaart.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Een voorraadkaart mag alleen op een bouwstapel.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Een afgelegde kaart mag alleen op een bouwstapel.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Deze stapel vraagt een {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Kaarten gaan op een bouwstapel of op je eigen aflegstapels.</translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>Je voorraadkaart past nog, en met afleggen stopt je beurt.</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} deelt</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} keert de speelrichting om</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Erbij: een extra voorraadkaart voor {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Erbij: een extra voorraadkaart voor iedereen behalve {0}</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>De weggehaalde kaarten worden tot een nieuwe trekstapel geschud</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Ieder nog één beurt, en de kleinste voorraad wint</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Er wordt een nieuw pak kaarten bij geschud</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>nog %n</numerusform>
            <numerusform>nog %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Met {0} kaarten verschil</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Met één kaart verschil</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} legt {1} af</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} speelt {1} van de stapels van {2}</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} speelt {1} van de voorraad</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} speelt {1} van een aflegstapel</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} speelt {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Een stapel haalt 12 en wordt weggehaald</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>Geen Joker</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Keer Om</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Erbij</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Welkom! De laagste som wint, en deze ronde is al een eind op weg. Klik op de −2 op de aflegstapel en dan op je 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Aan deze afgelegde kaart heb je niets. Klik liever op de trekstapel.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Een 8! Drie gelijke kaarten in een kolom verdwijnen. Leg hem onder je achten.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Die kolom telt nu niet meer mee. Trek nog een keer.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Een 12 is te hoog. Klik op de aflegstapel om hem af te leggen en draai dan de gemarkeerde kaart om.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Tellen toont op elk moment ieders som. Probeer het en trek dan.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Leg de 0 op je laatste dichte kaart. Daarmee sluit je de ronde: alle anderen krijgen nog één beurt.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Klik op Einde ronde om op te tellen. Een echt spel gaat door tot iemand 100 heeft.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Kaarten in twee kolommen geven je twee kansen op een paar.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>De trekstapel belooft meer dan die {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>De {0} maakt je kolom met drie keer {0} compleet.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>De {0} maakt een paar, en een derde speelt de kolom weg.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>De {0} in plaats van je {1} verlaagt je som met {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>De {0} is lager dan een gemiddelde dichte kaart.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Houd de {0}: de volgende speler zou er een kolom mee wegspelen.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>De {0} is geen koopje, maar er ligt dan één kaart minder dicht.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Een kaart omdraaien belooft meer dan de {0} houden.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Er is geen haast: zo bewaar je je dichte kaarten voor later.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>Zo blijft de ronde open: het is te vroeg om te sluiten.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>Zo sluit je de ronde terwijl jouw som de laagste lijkt.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>Zo sluit je de ronde terwijl je aan de leiding staat.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>Zo sluit je de laatste ronde terwijl jouw totaal het laagste lijkt.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Je staat achter, maar wachten lijkt slechter: sluit nu.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>Dit geeft je de beste kans om te winnen.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Houd je som laag</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Je hebt twaalf kaarten van −2 tot 12, in vier kolommen. Ze liggen eerst dicht, en zelfs jij kent ze niet. Om te beginnen draait iedereen er twee om.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Trek, of pak de afgelegde kaart</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>Kies in je beurt de trekstapel of de aflegstapel. Kies dan een kaart in je raster om die te ruilen. De oude kaart gaat open op de aflegstapel.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Of leg hem af</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Trek je een kaart die je niet wilt, leg hem dan op de aflegstapel en draai een van je dichte kaarten om. Een kaart van de aflegstapel moet je plaatsen.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Drie in een kolom</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Drie gelijke open kaarten in één kolom verlaten je raster en tellen niet mee. Dat geldt ook voor negatieve kaarten. Rijen verdwijnen nooit.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>De ronde sluiten</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Wie als eerste geen dichte kaart meer heeft, sluit de ronde, en alle anderen krijgen een laatste beurt. Dan gaan alle kaarten open en worden ze opgeteld. Met de regels ‘Uit de doos’ verdubbelt een positieve score van een sluiter die niet als enige het laagst staat.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Tellen, Einde ronde en Start</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Tellen toont de som van ieders open kaarten. Einde ronde zet de scores op het blad, en Start deelt opnieuw. Zodra een totaal 100 haalt, of het doel dat jullie tafel koos, wint het laagste totaal.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Een dichte kaart is ongeveer 5 waard, dus ruilen voor een 4 levert weinig op. Leg gelijke kaarten in dezelfde kolom. Let op wat je aflegt: de volgende speler kan het nodig hebben. Sluit alleen als je ruim voorstaat.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Spelen tot</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Sluiter</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Wie begint</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Een totaal van</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Eén ronde</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} rondes</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Uit de doos</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Verdubbelt nooit</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Kan verdubbelen</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Hoogste paar</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Niet vast</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Vast aantal rondes</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Tot {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>De sluiter kan verdubbelen</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>Hoogste paar begint</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Punten van het totaal af</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>begint op −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Deze ronde is de laatste, en daarna wint het laagste totaal. Tussen twee rondes stopt het spel meteen.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Ruil en draai twaalf kaarten om, voor de laagste som.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Trekstapel</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Aflegstapel</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Getrokken kaart van {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, kolom {1}, rij {2}</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>totaal {0}</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>scoort {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>open {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Laatste beurt</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Laatste ronde</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Ronde {0} van {1}</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Ronde {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Tellen</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Einde ronde</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Alle kaarten liggen open. Einde ronde telt de scores bij de totalen op.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>De scores zijn genoteerd. Start deelt de volgende ronde.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Wachten tot de anderen hun twee kaarten omdraaien.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} speelt.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Draai twee kaarten in je raster om.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Je laatste beurt! Trek een kaart of pak de afgelegde.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Trek een kaart of pak de afgelegde.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>De {0} wordt afgelegd. Draai nu een dichte kaart om.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Leg de {0} in je raster, of kies hem nog eens om hem te laten liggen.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Leg de {0} in je raster, of leg hem af en draai een kaart om.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Leg de {0} in je raster.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Deze ronde is al genoteerd.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>De ronde eindigt zodra alle kaarten open liggen.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>De volgende ronde wordt na Einde ronde gedeeld.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Deze ronde is voorbij.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Je hebt je twee kaarten al omgedraaid.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Je kunt alleen in je eigen raster spelen.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Die kaart ligt al open.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Draai eerst twee kaarten in je raster om.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Plaats eerst de kaart in je hand, of leg hem af.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Trek eerst een kaart of pak de afgelegde.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Er is geen kaart om te trekken.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>Er is geen afgelegde kaart om te pakken.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Die kolom is weg.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Een kaart van de aflegstapel moet in je raster.</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0} begint</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} speelt een kolom met drie keer {1} weg</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} sluit de ronde: nog één beurt voor alle anderen</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Deze ronde is de laatste</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>De afgelegde kaarten worden tot een nieuwe trekstapel geschud</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} draait de rest om</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>De ronde gaat naar {0}, met {1}</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Met {0} punten verschil</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Met één punt verschil</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Beste ronde: {0}, van {1}</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Ronde {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} draait {1} om</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} pakt de {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} trekt een kaart</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} legt {1} af en draait {2} om</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} vervangt {1} door {2}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} sloot zonder als enige het laagst te staan, dus {1} verdubbelt tot {2}</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Tegen bots spelen</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Aantal bots</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Niveau van de bots</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regels…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Eerste spel met uitleg</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 bot</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>{0} bots</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>Deze herhaling kan niet worden geopend.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside kon niet starten.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Scan en speel op je telefoon</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Bot toevoegen</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Bot verwijderen</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Hier een speler toevoegen…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Openen voor het netwerk</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Telefoons uitnodigen…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Speler verwijderen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Weet je het zeker?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Toch doen</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Ga zitten</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Opstaan</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (kijkt mee)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>{0} weer toelaten</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} verlaat de tafel, totdat je weer toegang geeft.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Deze kijker verwijderen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} verlaat de tafel. Tijdens een spel speelt een bot verder.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Deze speler verwijderen?</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Hier een speler toevoegen</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Jullie delen dit scherm, dat steeds draait naar wie aan de beurt is.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Een bot speelt voor je door totdat je weer gaat zitten.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Meekijken</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · bij {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} van {1} plaatsen</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Je plaats wordt voor je vrijgehouden</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Code nodig</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wacht</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Bezig</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Plaatsnemen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Meedoen</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Refresh</source>
        <translation>Vernieuwen</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Tafels op dit netwerk</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Nog geen tafels</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Host er een, dan vinden de anderen je.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Host er al iemand, controleer dan of jullie op hetzelfde netwerk zitten, en niet op gastenwifi of een VPN. Of gebruik ‘Meedoen via adres’.</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Deze computer controleren…</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Opnieuw verbinden…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Groot scherm</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Hier doorspelen</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Naar hen toe</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} host het ook, met evenveel mensen. Zij zijn bij zet {1} en jij bij zet {2}. Ga je naar hen toe, dan blijft jouw versie in je lobby.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Dit spel gaat op twee plekken door</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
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
        <translation>Misschien is de schijf van de host vol. Het spel gaat door, en elke zet wordt opgeslagen zodra dat weer lukt.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Dit spel wordt niet opgeslagen</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Langer wachten</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Bot laten spelen</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Zonder hen doorspelen</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>Wachten op {0}. Over %n s valt een bot in.</numerusform>
            <numerusform>Wachten op {0}. Over %n s valt een bot in.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>Het spel is gepauzeerd tot een van hen terug is. Zijn ze er allemaal nog, controleer dan het netwerk van deze computer.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Er is geen gast verbonden</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Toestaan</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Een browser op {0} zou de tafel en de chat zien, maar niemands hand.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} wil meekijken.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Zeges door de tijd</translation>
    </message>
</context>
</TS>
