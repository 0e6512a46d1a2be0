<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>O programie Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Wersja {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside to wolne oprogramowanie na licencji MIT, bez żadnej gwarancji. Korzysta z Qt, PySide6, FFmpeg i python-zeroconf na licencji GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>nie da się go odczytać ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>ma więcej niż {0} MB</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>trwa dłużej niż {0} s</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>to nie jest dźwięk w znanym formacie, takim jak WAV, MP3, Ogg lub FLAC</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>zawiera tylko ciszę</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>nie da się zapisać jego kopii ({0})</translation>
    </message>
</context>
<context>
    <name>BellPage</name>
    <message>
        <source>Volume</source>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Dźwięki kart</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Nie znaleziono głośnika, więc twoją turę pokaże tylko pomarańczowa ramka.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Odsłuchaj</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>na tym komputerze brakuje biblioteki dźwięku Qt</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Dźwięki</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Wybierz dzwonek</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>Plik {0} nie może być dzwonkiem: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Poziomy botów</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Napisz coś</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Wyciszono</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Prosto</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>Do przodu</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Na luzie</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Bujanie</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Machanie</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Drzemka</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Taniec</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Żółty</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Fiołkowy</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkusowy</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Limonkowy</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Kremowy</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indygo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brązowy</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Miętowy</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Fioletowy</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Szary</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Krótkie włosy</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Długie ciemne włosy</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Loki</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Kok i okulary</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Kucyki</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Broda i okulary</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Długie jasne włosy</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Ciemna broda</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Poza</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Kurant</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Dzwoneczek</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harfa</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Ptak</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Pukanie</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Bez dzwonka</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Dobre zagranie</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Ha ha</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wow</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>O nie</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Hura</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Cześć</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>Zamknąć stół?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Jesteś gospodarzem, więc stół i gra zakończą się dla wszystkich.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Zamknij stół</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Zapisz i zamknij</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Zapisana gra czeka w twoim lobby, z miejscami i kartami wszystkich graczy.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nowy gospodarz</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Przekaż</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Możesz też pozwolić innym grać dalej na innym komputerze. Zachowają karty w ręce, pozostałe ukryte karty zostaną rozdane od nowa, a za ciebie zagra bot.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Możesz też zostawić stół pozostałym, na innym komputerze.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Ten stół ma kod</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Każdy przy stole znajdzie go w zakładce Stół panelu bocznego.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>To nie ten kod.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>Stół jest w kilku sieciach. Dla kogoś z daleka wybierz waszą wspólną sieć wirtualną. Adresy Tailscale zaczynają się od 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Odepnij lub przypnij</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Not Now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Show HUD</source>
        <translation>Pokaż HUD</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Twoje karty są w panelu HUD, który jest zamknięty.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Wykrywanie</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Stoły</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Telefony</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Zapora</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Zapis</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Ekran</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>W porządku</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Warto wiedzieć</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Połączono, adres: {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Połączono z kilkoma sieciami, adresy: {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Ten komputer nie jest w żadnej sieci.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Żaden router nie nadał temu komputerowi adresu, więc sam wybrał {0}.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Połączono, adres: {0}. Wygląda na to, że działa VPN.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Ten komputer słyszy własne ogłoszenie testowe. Tylko inny komputer może potwierdzić, że dociera ono do sieci.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Ten komputer nie usłyszał własnego ogłoszenia testowego, więc lobby może pozostać puste.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Nie można ogłaszać ani szukać stołów ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Nie sprawdzono z powodu problemu powyżej.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Stoły, które odpowiadają: {0}. Na innych komputerach: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Stoły, które odpowiadają: {0}. Żaden nie jest na innym komputerze.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Nie wykryto żadnego stołu. To normalne, jeśli nikt go nie założył.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Stoły, które odpowiadają: {0}. Ogłoszone, ale bez odpowiedzi: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>Port {0} jest wolny.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>Port {0} jest zajęty przez stół „{1}”.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>Port {0} jest zajęty przez stronę Tableside dla telefonów.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Inny program używa portu {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Nie można użyć portu {0} ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Nie wykryto żadnej, ale wszystkie widzi tylko administrator.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>Zapora {0} jest włączona. Jej reguł nie odczytano.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows blokuje gości, dopóki Tableside nie dostanie zezwolenia.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows uznaje jedną z sieci za publiczną i blokuje w niej gości.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>To sieć organizacji i Windows blokuje w niej gości.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Zapora Windows przepuszcza gości do programu {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Ustawienia i gry można zapisywać w {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>Nie można niczego zapisać w {0} ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>Ekran działa ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Brak ekranu, na którym można pokazać okno.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Nie można otworzyć okna ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>Dźwięk trafia do urządzenia „{0}”.</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Nie znaleziono głośnika, więc dzwonek tury milczy.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Nie można wczytać obsługi dźwięku ({0}), więc dzwonek tury milczy.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>Test uległ awarii lub się nie zakończył.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Połącz się z tą samą siecią Wi-Fi lub przewodową co inni. Gra z botami nie wymaga sieci.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Przy kablu między dwoma komputerami to nic złego. W innym razie połącz się z siecią ponownie.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Jeśli brakuje stołów, wyłącz VPN lub zezwól w nim na sieć lokalną.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Gość dołączający przez adres potrzebuje tego, który zaczyna się tak jak jego własny.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Otwórz port UDP 5353 w zaporze tego komputera i wyłącz VPN.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Jeśli działa Avahi, ustaw disallow-other-stacks=no w /etc/avahi/avahi-daemon.conf i uruchom je ponownie.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Zamknij program, który zajmuje port UDP 5353 na wyłączność.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>W panelu Ustawienia systemowe &gt; Prywatność i ochrona &gt; Sieć lokalna włącz Tableside lub terminal, który go uruchamia.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Do tego czasu używaj opcji „Dołącz przez adres” z adresem z okna gospodarza.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Jeśli brakuje stołu, kliknij Odśwież w lobby lub użyj opcji „Dołącz przez adres”.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Jeśli adres też nie działa, sprawdź zaporę gospodarza. Wi-Fi dla gości lub hotelowe może izolować komputery: użyj innej sieci albo hotspotu w telefonie.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>„{0}” pod adresem {1}: gospodarz powinien otworzyć w zaporze port TCP {2}.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Stół zajmie tu inny port, który goście wpisują po adresie i który zapora może blokować. Aby go wybrać, uruchom Tableside tak: tableside host --port NUMER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>Strona dla telefonów zajmie inny port, który zapora może blokować.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Jeśli goście nie widzą twojego stołu lub nie mogą dołączyć, uruchom: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Jeśli goście nie widzą twojego stołu lub nie mogą dołączyć, otwórz porty TCP {0} i {1} oraz port UDP 5353.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Jeśli ufasz tej sieci, ustaw ją jako prywatną: Ustawienia &gt; Sieć i Internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Aby zakładać stoły, zaznacz Tableside (lub Python): Zabezpieczenia Windows &gt; Zapora i ochrona sieci &gt; Zezwalaj aplikacji na dostęp przez zaporę.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Dołączanie nie wymaga zmian. Aby zakładać stoły, poproś administratora o zezwolenie w profilu domeny zapory na {0} albo na porty TCP {1} i {2} oraz port UDP 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Aby zakładać stoły, zezwól na Tableside (lub Python) w panelu Ustawienia systemowe &gt; Sieć &gt; Zapora sieciowa &gt; Opcje i nie blokuj wszystkich połączeń przychodzących.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Zwolnij miejsce na dysku, popraw uprawnienia folderu lub ustaw TABLESIDE_HOME na inny folder.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Uruchom Tableside z pulpitu. Aby założyć stół bez okna, uruchom: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Uruchom Tableside z pulpitu, z zainstalowanymi bibliotekami X11 dla Qt. Najczęściej brakuje libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Podłącz głośnik lub słuchawki i wybierz je w ustawieniach dźwięku systemu. Grać można też bez dźwięku.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Zainstaluj libpulse0 i libva-drm2. Grać można też bez dźwięku.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Zainstaluj Tableside ponownie.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Sprawdź ten komputer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Sprawdź ponownie</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Kopiuj raport</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>To potrwa kilka sekund.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Znalezione problemy: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Nie znaleziono problemów.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Raport został skopiowany.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Coś poszło nie tak</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>W Tableside wystąpił błąd wewnętrzny. Szczegóły są w {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Okres</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Cały czas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dzisiaj</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ostatnie 7 dni</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ten miesiąc</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Ten rok</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Pomiń gry z samymi botami</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Skończyć tę grę wcześniej?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Skończ wcześniej</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Skończ wcześniej…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>Morski</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Bordowy</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Grafitowy</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Granatowa kratka</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Czerwone promienie</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Niebieskie fale</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Śliwkowe kropki</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>This looks like your best move.</source>
        <translation>To chyba twój najlepszy ruch.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Rozdaje</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Daj miejsce</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Daj miejsce</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Kto czeka</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Które miejsce</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>Bot odchodzi, a ta osoba od razu gra dalej jego kartami.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Twoja ręka</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Karty w ręce</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Fory</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>Fory przechodzą z graczem z gry na grę. Wszyscy je widzą.</translation>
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
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Zwycięzca</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Rekord serii</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Wygrane mecze</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Średni wynik</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Rywal</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Pojedynki</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Mecz</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mistrz</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Mecze</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Pominięte pliki</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Nowe gry: {0}. Już zapisane: {1}.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Zapisano jako {0}</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Niczego nie zapisano.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Tę grę…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Wszystkie gry z listy…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Nie ma jeszcze gier. Trafia tu każda gra rozegrana do końca.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Gry: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Otwórz zapis gry</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importuj gry</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Eksportuj tę grę</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Eksportuj wszystkie gry z listy</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Zapisy gier</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>Powtórka zniknie, a gra przestanie się liczyć do czyichkolwiek wyników.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Usunąć tę grę?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Nie udało się: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Te pominięto:</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Pojedynki</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Mecze</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Seria to wygrane z rzędu. W każdej grze niższy wynik jest lepszy.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Gra się liczy, gdy wygrała ją jedna z tych dwóch osób. Partnerzy nie są rywalami.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Mecz pojawia się tu, gdy ma już mistrza.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>W czasie</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Najwięcej wygranych: {0} ({1})</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Fory…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Pary…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Daj miejsce…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Skończ wcześniej…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Przerwij grę…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Przerwać tę grę?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Przerwij grę</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} – w parze:</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Wynik liczy się jak każdy inny.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Aby szybko ją skończyć i wyłonić zwycięzcę, wybierz „Skończ wcześniej”.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Nikt jej nie wygrywa. Wszyscy zachowują miejsca na następną.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Miejsce: {0} (poza stołem)</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Miejsce: {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} czekają na miejsce.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} czeka na miejsce.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Załóż stół</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Otwórz stół</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Brak: może dołączyć każdy w sieci</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Kod dla gości, od {0} znaków</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Mecz</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>Kontynuuj tutaj</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Kontynuuj bez nich</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Kontynuuj mimo to</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>Gospodarz zniknął</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Poczekaj albo poprowadź grę na tym komputerze. Pozostali dołączą sami i zachowają karty w ręce. Wszystkie inne ukryte karty zostaną rozdane od nowa.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Poprowadź stół na tym komputerze, a pozostali dołączą.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Obecne komputery: {0}. Potrzebne, by grać dalej: {1}.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Zbieranie pozostałych…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Być może to twoje Wi-Fi nie działa, a gra toczy się bez ciebie. Jeśli będziesz kontynuować, za pozostałych zagrają boty, dopóki ci nie dołączą.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Nie ma łączności z nikim</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Obecne komputery: tylko {0} z {1}. Pozostali mogą grać dalej bez ciebie. Jeśli będziesz kontynuować, zagrają za nich boty, dopóki ci nie dołączą.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Zbyt mało osób jest w zasięgu</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} przejmuje grę. Dołączysz automatycznie.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Pozostali widzieli więcej ruchów, więc grę musi przejąć ktoś z nich.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>Grę prowadzi teraz {0}</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>Gra toczy się dalej od ruchu {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Odkryte karty, wyniki i ręce obecnych graczy są bez zmian. Wszystkie inne ukryte karty rozdano od nowa.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Ta gra nie jest zapisywana.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Czas na turę</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Bez limitu czasu</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Widzowie: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Adres: {0}
Kod: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Adres: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Ten stół nie jest w sieci.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Zakończyć ten mecz?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Zakończ mecz</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n sekunda na turę</numerusform>
            <numerusform>%n sekundy na turę</numerusform>
            <numerusform>%n sekund na turę</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Odesłać tych graczy?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Zmień zasady</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Nie wszyscy to zobaczą.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Kontynuuj</translation>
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
        <translation>Pokaż moje karty</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Przewiń</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Przewiń do mojej tury</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Przenieś HUD w prawy górny róg</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Przenieś HUD pod moje miejsce</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Zagraj z nami! Wklej to w Tableside w oknie „Dołącz przez adres”:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Zaproś telefony</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Kod QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Pokazuj na stole między grami</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>Karty na telefonie nie są szyfrowane w Wi-Fi, więc kto podsłuchuje sieć, może je odczytać.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Wycofaj zaproszenie</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Dla każdego</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Miejsce: {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>W sieci adresu {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Ten komputer nie jest w żadnej sieci, więc żaden telefon się z nim nie połączy.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Połącz się z tym samym Wi-Fi co ten komputer i skieruj aparat na kod.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} znów ma swoje miejsce.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Ten kod daje jednemu telefonowi miejsce i karty gracza {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Aby oglądać na telewizorze, wpisz {0} w jego przeglądarce.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Dołącz przez adres</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Wklej zaproszenie lub wpisz adres. Gospodarz znajdzie jedno i drugie w zakładce Stół panelu bocznego.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Zaproszenie do {0}, z kodem.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Zaproszenie do {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>To nie jest ani zaproszenie, ani adres.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>Od góry: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Daj miejsce…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Można od razu przejąć karty bota albo poczekać na następną grę.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Kto czeka, usiądzie do następnej gry, jeśli będzie miejsce.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Clear Table</source>
        <translation>Sprzątnij stół</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>nie teraz</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Anuluj</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Anuluj start</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Usiądź</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Dodaj bota</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nowy mecz</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Następna gra</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jeszcze raz</translation>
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
        <translation>Bardzo długa gra: około {0} dla {1} graczy.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Około {0} dla {1} graczy.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} godzin</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minut</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} i {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} i {1}</translation>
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
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Stół: {0}</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Załóż stół</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Załóż na dużym ekranie</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Dołącz przez adres</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Stół do kart dla wszystkich w twojej sieci</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Historia i powtórki</translation>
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
        <translation>Kopiuj</translation>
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
        <translation>Otwieranie: {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Dołączanie: {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Twoja pierwsza gra</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Opuścić grę?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Opuść</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>Bot będzie grać za ciebie, dopóki nie wrócisz do tego stołu.</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Do {0} punktów</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Do pierwszej wygranej</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Do {0} wygranych</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Najlepszy w {0} grach</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Bez meczu</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Potrzebne wygrane</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Liczba gier</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Potrzebne punkty</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>W tej grze nie ma punktów, więc mecz jest wyłączony.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>Trwający mecz skończy się bez mistrza, a jego wyniki przepadną.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>Mecz</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Stół</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Gracz</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Zamknij powtórkę</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Załóż stół…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Załóż na dużym ekranie</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Dołącz przez adres…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Opuść stół</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historia…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Wieczór</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Sukno</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Rewersy kart</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolno</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Natychmiast</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Mniej animacji</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Zawsze pokazuj sumy</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>Przenieś HUD</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>Przypnij HUD</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Przywróć układ okna</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Cały stół</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Menu gracza…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Ostrzegaj przed pochopnym odrzuceniem</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>Samouczek: {0}</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Sprawdź ten komputer…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>O programie Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>Gra jest wstrzymana</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>Gra toczy się dalej</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>Rozdanie za trzy sekundy</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} siada do stołu</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} traci połączenie</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} wraca</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} odchodzi, dalej gra bot</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} odchodzi</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} ogląda grę</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} cofa ruch</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>{0}: czas minął</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>Gospodarz kończy grę wcześniej</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} przejmuje grę, a ukryte karty rozdano od nowa</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Bez tasowania</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Przygotowany układ: tych kart nie tasowano</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>Gospodarz przerwał grę</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Przewiń do mojej tury</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} chce oglądać grę.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Widzowie: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Czekamy na: {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>Gospodarz nie pozwolił ci oglądać.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>Czekamy na odpowiedź gospodarza…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Nie jesteś już przy stole.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Ten stół jest teraz otwarty w innej karcie przeglądarki.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>Gra ma nowego gospodarza. Poproś go o kod swojego miejsca.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Zapisane zasady</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Mecz</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pary</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Losuj pary</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Fory w grze {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Dodaj bota</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>Bot odchodzi, a {0} od razu gra dalej jego kartami.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>Daj miejsce: {0}</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Niech bot zastąpi gracza {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Skończ wcześniej</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Przerwij grę</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Bot będzie grać za ciebie, dopóki znów nie usiądziesz.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Usiądź</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Wstań</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Opuść stół</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Poproś o oglądanie</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Telewizor</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Aby grać, zeskanuj kod z ekranu gospodarza. Stąd możesz tylko oglądać.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Łączenie…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>Stół nie odpowiada. Sprawdź, czy jesteś w Wi-Fi gospodarza, i wyłącz dane komórkowe. Jeśli gra ma nowego gospodarza, poproś go o kod swojego miejsca.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>Stół działa, ale ta przeglądarka nie może się z nim połączyć. Wyłącz Przekazywanie prywatne lub VPN albo użyj innej przeglądarki.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Wróć do stołu</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Napisz coś</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Wyślij</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Zezwól</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Odmów</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Dźwięki kart</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Dźwięki ważnych chwil</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Sukno</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Rewersy kart</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Wyciszono</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>Od góry</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Gra i boty</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Daj miejsce</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Pary</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Partnerzy siedzą naprzeciw siebie, więc nowy partner się przesiada.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Losuj pary</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Punkt widzenia</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Wszystkie karty</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Widok: {0}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>Od góry</translation>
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
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>zmiana</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Ręka: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>pusto</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>zakryta</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>możliwy cel</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>wybrana</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Krok naprzód</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Ruch {0} z {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Menu gracza</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Poza</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Dzwonek</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrukcja</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Przewiń</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Oglądasz</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>Gra {0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Ręka: {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja tura</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Twoja ręka</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>Połączenie zostało zerwane. Tableside znów szuka stołu.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Rozdawanie…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Dostaniesz miejsce w następnej grze albo gospodarz odda ci miejsce bota.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Patrzy tylko {0}. Reszta odwraca wzrok.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>Gra zaraz się zacznie. Każdy może anulować.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Wybierz Usiądź, aby dołączyć.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Naciśnij Start, gdy będą już wszyscy.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>Gra w parach wymaga parzystej liczby graczy, od czterech.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Poczekaj na innych lub dodaj bota.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Czekamy na kolejnych graczy.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>potem ty</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>potem {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Grają wszyscy</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Czekamy na: {0}</translation>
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
        <translation>Stół tego nie przyjął ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>W tej sieci nie znaleziono stołu „{0}”.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Kilka stołów nazywa się „{0}”. Wybierz jeden poniżej.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Pod adresem {0} nie ma otwartego stołu. Może właśnie go zamknięto.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} nie odpowiada. Może jest wyłączony albo ma zaporę.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>Z tej sieci nie da się połączyć z {0}.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Żaden komputer nie nazywa się {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Pod adresem {0} odpowiada coś, co nie jest stołem Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Pod adresem {0} odpowiada inny stół niż ten z listy.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>Stół używa Tableside {0} (protokół {1}), a ty masz {2} (protokół {3}). Zaktualizuj Tableside.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>Stół używa Tableside {0} (protokół {1}), a ty masz {2} (protokół {3}). Poproś gospodarza o aktualizację.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>Przy tym stole gra się w „{0}”, a do tego trzeba nowszej wersji Tableside.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>Nie udało się udostępnić stołu w sieci: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Nie udało się zaprosić telefonów: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Ten stół nie pojawi się w lobby ({0}). Goście nadal mogą dołączyć przez adres.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside nie może szukać stołów ({0}). Nadal możesz dołączyć przez adres.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>Gospodarz zamknął stół.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>Gospodarz zapisał grę, aby dokończyć ją później.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Ta gra nie jest zapisywana ({0}). Gramy dalej.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>Gra znów jest zapisywana.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>Zapisana gra jest uszkodzona po ruchu {0} i toczy się dalej od tego miejsca.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Trwa inna wersja tej gry. Twoja, z ruchu {0}, jest w lobby.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Jeden z gości widział koniec tej gry. Twój zapis zostaje w lobby.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} potrzebuje nowszej wersji Tableside, aby grać z opcją: {1}.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Ci gracze potrzebują do tego nowszej wersji Tableside: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} gra z wami, ale potrzebuje nowszej wersji Tableside, aby widzieć mecze, fory i wcześniejszy koniec gry.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Ci gracze mają starszą wersję Tableside: {0}. Mogą grać, ale program ich o tym nie powiadomi, więc zrób to za niego.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>Gra w parach wymaga parzystej liczby graczy, od czterech. Teraz przy stole: {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>W tej grze nie ma punktów. Mecz na punkty wymaga gry, która je ma.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Ta gra już się kończy.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} nie czeka na miejsce.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Na tym miejscu nie siedzi żaden z botów tego stołu.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Boty przyspieszają tylko wtedy, gdy jesteś tu jedyną osobą.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Na tym stołku nikt nie siedzi.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>Przy tym stole nie da się grać według tych zasad ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>To imię ma przy tym stole kilka miejsc, na przykład „{0}” i „{1}”.</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>Nie udało się otworzyć stołu: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Nie można odczytać zapisanych gier ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>Utracono połączenie ze stołem.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Opuszczono stół, bo wysyłał niezrozumiałe dane ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Opuszczono stół, bo wysyłał za dużo naraz.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Ten stół ma kod.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>To nie jest kod tego stołu.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Ten stół nie ma kodu, więc może chodzi ci o inny.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Podano zbyt wiele błędnych kodów. Spróbuj za minutę.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>Stół zmienia gospodarza. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>Stół się rozłączył, bo dostał zbyt wiele żądań.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Trwa gra. Usiąść będzie można po jej zakończeniu.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Wszystkie miejsca są zajęte.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Nazwa musi mieć od 1 do {0} znaków.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Może to zrobić tylko gospodarz.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Potrzeba {0} graczy. Poczekaj na kogoś lub dodaj bota.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Ta gra jest najwyżej dla {0} graczy.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Nie trwa żadna gra.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>To jeszcze nie twoja tura.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>Gospodarz usunął cię ze stołu.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Siedzisz już przy tym stole z innego urządzenia.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Ten stołek zajmuje ktoś inny.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Tylko oglądasz grę.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Oglądasz grę.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Limit widzów to {0}.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gra jest wstrzymana.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>Nie można cofnąć ruchu po zobaczeniu nowej karty.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Za dużo naraz. Poczekaj chwilę.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Jeszcze nie to. Trzymaj się wskazówek w panelu HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Najpierw pokaż swoje karty w panelu HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Nie udało się odczytać ustawień, więc przywrócono domyślne. Stary plik to {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Nie można zapisać twoich ustawień w {0}.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Nie można odtworzyć tej gry ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Gra się skończyła.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>Wygrywa {0}!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>Wygrywają {0}!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} wygrywają ex aequo!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} wygrywa mecz!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} wygrywają mecz!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Remis, więc mecz trwa dalej</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Po grze {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Najdłuższa tura: {1} (karty: {0})</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>Grę skończono wcześniej</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>fory {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Zasady domowe</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Użyj tych zasad</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Zmieniono przy tym „{0}” na „{1}”.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własne</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>wcześniejsza wersja, ruch {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>przed grą {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>w grze {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Gry do wznowienia</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Usunąć tę grę?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Nazwa musi mieć od 1 do {0} znaków.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Limit zapisanych zestawów zasad dla jednej gry to {0}. Najpierw usuń któryś.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Zapisz te zasady</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Nazwa tych zasad</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Usuń zapisane zasady</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>Zestaw „{0}” zostanie usunięty. Stół zachowa obecne zasady.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Wykres łącznych wyników</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Tabela wyników</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>Złoty kolor oznacza zwycięzcę rundy.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Nie zapisano jeszcze żadnej rundy.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>Gra toczyła się bez ciebie</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>Stół „{1}” prowadzi teraz {0}. Bot gra za ciebie, dopóki nie zajmiesz miejsca.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Zajmij miejsce</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Twoja wersja gry zostaje w lobby.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Które miejsce jest twoje?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Z tego komputera siedziało przy tym stole kilku graczy o twoim imieniu.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Stołek {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Dostajesz ulubiony stołek, gdy tylko jest wolny.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Przesiądziesz się po tej grze, aby nie zmieniać kolejności.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Wybierz wolny stołek, a od razu się przesiądziesz.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>w parze: {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>teraz gra</translation>
    </message>
    <message>
        <source>next</source>
        <translation>gra potem</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>ostatnia tura: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Stołek {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>wolny</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Lider</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>wygrane: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>w meczu: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>fory: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>w gotowości</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD zamknięty</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>ty, gospodarz</translation>
    </message>
    <message>
        <source>you</source>
        <translation>ty</translation>
    </message>
    <message>
        <source>host</source>
        <translation>gospodarz</translation>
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
        <translation>Usiądź tu</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu gracza</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Poziom lub usunięcie</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Z karty na kartę</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Wybierz kartę, połóż ją lub naciśnij przycisk na stole</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Wybierz tę kartę z ręki</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Następne miejsce, w którym można zrobić ruch</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Po kartach w ręce</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Po twoich kartach na stole</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Po środku stołu</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Po graczach</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Przejrzyj stos odrzuconych</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Niech czytnik ekranu powie, co zrobić</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Odłóż kartę i wróć do stołu</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Między stołem, panelami i przyciskami</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Start / Policz / Koniec rundy</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu gracza</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Przewiń do mojej tury</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Panel boczny</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
</context>
<context>
    <name>Skippy</name>
    <message>
        <source>Welcome! You win by emptying your stock, on the gold mat. Click its 1, and then the marked build pile.</source>
        <translation>Witaj! Wygrasz, gdy opróżnisz zapas na złotej macie. Kliknij jego 1, a potem zaznaczony stos wspólny.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Stosy rosną od 1 do 12. Zagraj 2 z ręki.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Kartę można też przeciągnąć. Zagraj 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Teraz pasuje 4 z twojego zapasu.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Nie masz 5, ale Joker zastępuje każdą liczbę. Zagraj go.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>To otwiera drogę dla 6 z twojego zapasu.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Nic więcej nie pasuje. Zakończ turę, odrzucając 9. Przyda się później.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Znów masz pełną rękę. Zagraj kartę Dobierz: kończy turę, ale każdy inny zapas rośnie o jedną kartę.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Czas na ostatnią kartę zapasu. Zagraj 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>Karta Bez Jokera zastępuje 8, a po niej może być tylko prawdziwa 9.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Na stosie odrzuconych czeka 9. Zagraj ją.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Zagraj ostatnią kartę zapasu i wygraj!</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>To chyba twój najlepszy ruch.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>To ostatnia karta twojego zapasu: zagraj ją i wygraj!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>Karta z zapasu pasuje, a każda przybliża wygraną.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>To otwiera drogę karcie {0} z twojego zapasu.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Najpierw zagraj tę, a kartę {0} z zapasu później.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Dobierz powiększa inne zapasy i oszczędza ci odrzucania.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Zwrot kończy turę bez odrzucania.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Możesz zagrać całą rękę i dostać pięć nowych kart.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Możesz przeskoczyć na tym stosie kartę {0} następnego gracza.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Po karcie Bez Jokera pasuje tu tylko prawdziwa {0}.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>To przybliża stos do karty {0} z twojego zapasu.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>To robi w ręce miejsce na nową kartę.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>To odsłania kartę {0} na twoim stosie odrzuconych.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>To robi miejsce na twoich stosach odrzuconych.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Lepiej odrzucić, niż dobudować do karty {0} następnego gracza.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Na pustym stosie ta karta niczego nie zakryje.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Na innej karcie {0} ta nie zakryje nic nowego.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Gdy {0} leży na {1}, karty zejdą po kolei.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Odrzucenie karty {0} tutaj najlepiej ułoży twoje karty.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>Karta z zapasu partnera pasuje, a liczy się tak samo jak twoja.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>To otwiera drogę karcie {0} z zapasu partnera.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Najpierw zagraj tę, a kartę {0} z zapasu partnera później.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>To przybliża stos do karty {0} z zapasu partnera.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>To odsłania kartę {0} na stosie odrzuconych partnera.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>To robi miejsce na stosach odrzuconych partnera.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>To ostatnia karta z zapasów waszej pary: zagraj ją i wygraj!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Dobierz powiększa zapasy rywali, a partnera oszczędza.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Możesz przeskoczyć na tym stosie kartę {0} rywali.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Lepiej odrzucić, niż dobudować do karty {0} rywali.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Teraz wygrywa najmniejszy zapas, a Dobierz powiększa inne.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Żadna karta z zapasu nie jest już w zasięgu, więc zakończ ostatnią turę.</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Opróżnij zapas</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Twój zapas to stos na złotej macie. Widać tylko jego wierzchnią kartę. Wygrywa ten, kto pierwszy pozbędzie się całego zapasu.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Układaj od 1 do 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>Cztery stosy wspólne na środku należą do wszystkich. Każdy zaczyna się od 1 i rośnie o jeden. Po 12 jest zdejmowany i zwalnia miejsce.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja tura</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Dobierasz do pięciu kart. Zagraj ich tyle, ile chcesz: z ręki, z zapasu i z wierzchu swoich czterech stosów odrzuconych. Wybierz kartę, a potem stos, albo ją przeciągnij. Jeśli zagrasz całą rękę, dostajesz pięć nowych kart.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Odrzuć na koniec</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Zakończ turę, kładąc kartę z ręki na jednym ze swoich stosów odrzuconych, w dowolnej kolejności. Możesz przejrzeć każdy stos odrzuconych.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Joker i Bez Jokera</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Każda karta akcji zastępuje liczbę, której potrzebuje stos. Joker nie robi nic więcej. Na kartę Bez Jokera można położyć tylko prawdziwą następną liczbę.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Zwrot i Dobierz</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Zagranie każdej z nich kończy turę. Zwrot odwraca kierunek gry. Dobierz wsuwa jedną kartę pod każdy inny zapas. Odrzucone nie robią nic.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Oszczędzaj Jokery, by dojść do karty z zapasu. Odrzucaj malejąco lub parami, aby karty schodziły po kolei. Zanim zagrasz, spójrz na zapas następnego gracza i zatrzymaj się w porę.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Dobierz trafia</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Pełne stosy</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Pary</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Zapas po {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Podstawowe</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Jak w pudełku</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Pozostałych</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>Trzech kolejnych</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Z kartami akcji</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Wypadają z gry</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Wracają do talii</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Gra w parach</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Tylko klasyczna</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Brak w tej talii</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Talia klasyczna</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Dobierz trafia trzech kolejnych</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Pełne stosy wracają do talii</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Dla {0} graczy to około {1}. Jeśli Dobierz trafia tylko trzech kolejnych, około {2}.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Użyj krótszej zasady</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Mniej kart w zapasie</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 karta</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>zapas −{0}</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Ta tura zostanie dokończona, a pozostali dostaną jeszcze po jednej.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Potem wygrywa para z najmniejszą liczbą kart w zapasach.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Potem wygrywa najmniejszy zapas.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Kto pierwszy wyłoży swój zapas na cztery wspólne stosy?</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Zdjęte karty</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Stos wspólny {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>{0}, zapas</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>{0}, stos odrzuconych {1}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>talia</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>zdjęte</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>pełny</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>teraz {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>tylko {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n w ręce</numerusform>
            <numerusform>%n w ręce</numerusform>
            <numerusform>%n w ręce</numerusform>
        </translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Ostatnie tury</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Gra {0}.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Twoja ostatnia tura! Wygrywa najmniejszy zapas.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Wybierz swoją kartę lub jeden ze stosów partnera.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Wybierz kartę z ręki, zapasu lub stosu odrzuconych.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Połóż kartę {0} na stosie wspólnym lub odrzuć ją, kończąc turę.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Połóż kartę {0} na zaznaczonym stosie wspólnym.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>Karta {0} nie pasuje do żadnego stosu. Odrzucenie jej kończy turę.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>Karta {0} jeszcze nigdzie nie pasuje. Wybierz inną.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Najpierw wybierz jedną ze swoich kart.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Ten stos jest pusty. Najpierw wybierz kartę.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Kartę z zapasu można położyć tylko na stosie wspólnym.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Odrzuconą kartę można położyć tylko na stosie wspólnym.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Ten stos potrzebuje liczby {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Karty kładzie się na stos wspólny lub na własne stosy odrzuconych.</translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>Karta z zapasu wciąż pasuje, a odrzucenie kończy turę.</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} rozdaje</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} odwraca kierunek gry</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Dobierz: karta więcej w zapasie – {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>{0} zagrywa Dobierz: pozostali mają o kartę więcej w zapasie</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>Zdjęte karty po przetasowaniu tworzą nową talię</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Każdy ma ostatnią turę, a wygrywa najmniejszy zapas</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Do gry wchodzi nowa, potasowana talia</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>została %n</numerusform>
            <numerusform>zostały %n</numerusform>
            <numerusform>zostało %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Wygrana różnicą {0} kart</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Wygrana różnicą jednej karty</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} odrzuca {1}</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} zagrywa {1} ze stosów gracza {2}</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} zagrywa {1} z zapasu</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} zagrywa {1} z odrzuconych</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} zagrywa {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Stos doszedł do 12 i został zdjęty</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>Bez Jokera</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Zwrot</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dobierz</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Witaj! Wygrywa najniższa suma, a ta runda już trwa. Kliknij −2 na stosie odrzuconych, a potem swoją 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Ta odrzucona karta nic nie da. Kliknij talię.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Ósemka! Trzy jednakowe karty w kolumnie znikają. Połóż ją pod swoimi ósemkami.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Ta kolumna już się nie liczy. Dobierz ponownie.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>12 to za dużo. Kliknij stos odrzuconych, aby ją odrzucić, a potem odkryj zaznaczoną kartę.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Policz w każdej chwili pokazuje sumy wszystkich. Wypróbuj, a potem dobierz.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Połóż 0 na ostatniej zakrytej karcie. To zamyka rundę: pozostali mają jeszcze po jednej turze.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Kliknij Koniec rundy, aby podliczyć. Prawdziwa gra trwa, aż ktoś zbierze 100.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Karty w dwóch kolumnach dają dwie szanse na parę.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>Talia daje większe szanse niż ta karta {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>Karta {0} dopełnia twoją kolumnę kart {0}.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>Karta {0} tworzy parę, a trzecia usunie kolumnę.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>Karta {0} zamiast {1} obniża twoją sumę o {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>Karta {0} jest niższa niż przeciętna zakryta.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Zatrzymaj kartę {0}: usunęłaby kolumnę następnego gracza.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>Karta {0} to żadna okazja, ale ubędzie jedna zakryta.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Odkrycie karty daje większe szanse niż zatrzymanie karty {0}.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Nie ma pośpiechu: zakryte karty zostaną na później.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>Runda potrwa dalej: za wcześnie, by ją zamykać.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>To zamyka rundę, gdy twoja suma wygląda na najniższą.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>To zamyka rundę, gdy prowadzisz w grze.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>To zamyka ostatnią rundę, gdy twój łączny wynik wygląda na najniższy.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Przegrywasz, ale czekanie wygląda gorzej: zamknij teraz.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>To daje ci największą szansę na wygraną.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Pilnuj niskiej sumy</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Masz dwanaście kart o wartościach od −2 do 12, w czterech kolumnach. Na początku są zakryte i nawet ty ich nie znasz. Na start każdy odkrywa dwie.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Dobierz lub weź odrzuconą</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>W swojej turze wybierz talię lub stos odrzuconych. Potem wybierz dowolną kartę w swoim układzie, aby ją wymienić. Stara karta trafia odkryta na stos odrzuconych.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Albo ją odrzuć</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Jeśli nie chcesz dobranej karty, połóż ją na stosie odrzuconych i odkryj jedną ze swoich zakrytych kart. Kartę wziętą z odrzuconych trzeba wyłożyć.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Trzy w kolumnie</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Trzy jednakowe odkryte karty w jednej kolumnie znikają z układu i się nie liczą. Dotyczy to też kart ujemnych. Rzędy nigdy nie znikają.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>Zamknięcie rundy</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Kto pierwszy nie ma zakrytych kart, zamyka rundę, a pozostali mają po ostatniej turze. Potem odkrywa się i sumuje wszystkie karty. Według zasad „Jak w pudełku” zamykający, który nie ma samodzielnie najniższej sumy, podwaja dodatni wynik.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Policz, Koniec rundy i Start</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Policz pokazuje sumę odkrytych kart każdego gracza. Koniec rundy wpisuje wyniki do tabeli, a Start rozdaje ponownie. Gdy czyjś łączny wynik osiągnie 100 lub próg wybrany przy stole, wygrywa najniższy.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Zakryta karta jest warta około 5, więc wymiana na 4 niewiele daje. Jednakowe karty kładź w tej samej kolumnie. Uważaj, co odrzucasz: następny gracz może tego potrzebować. Zamykaj tylko z wyraźną przewagą.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Zamyka</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Zaczyna</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Łączny wynik</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Jedna runda</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>Rundy: {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Podstawowe</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Jak w pudełku</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Nie podwaja</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Może podwoić</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Losowy gracz</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Najwyższa para</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Stała liczba rund</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Do {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Zamykający może podwoić</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>Zaczyna najwyższa para</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Punkty odjęte od wyniku</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>start od −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Ta runda jest ostatnia, a potem wygrywa najniższy łączny wynik. Między rundami gra kończy się od razu.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Wymieniaj i odkrywaj dwanaście kart, by mieć najniższą sumę.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Stos odrzuconych</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>{0}, dobrana karta</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, kolumna {1}, rząd {2}</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>razem {0}</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>wynik {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>widać {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Ostatnia tura</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Ostatnia runda</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Runda {0} z {1}</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Runda {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Policz</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Koniec rundy</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Wszystkie karty są odkryte. Koniec rundy dolicza wyniki.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>Wyniki zapisane. Start rozdaje następną rundę.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Czekamy, aż pozostali odkryją po dwie karty.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Gra {0}.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Odkryj dowolne dwie karty w swoim układzie.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Twoja ostatnia tura! Dobierz kartę lub weź odrzuconą.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Dobierz kartę lub weź odrzuconą.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>Karta {0} zostanie odrzucona. Teraz odkryj zakrytą kartę.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Połóż kartę {0} w układzie lub wybierz ją znowu, aby ją zostawić.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Połóż kartę {0} w układzie albo odrzuć ją i odkryj inną.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Połóż kartę {0} w swoim układzie.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Ta runda jest już zapisana.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>Runda kończy się, gdy wszystkie karty są odkryte.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>Następną rundę rozdaje się po kliknięciu Koniec rundy.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Ta runda się skończyła.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Twoje dwie karty są już odkryte.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Możesz grać tylko we własnym układzie.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Ta karta jest już odkryta.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Najpierw odkryj dwie karty w swoim układzie.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Najpierw połóż lub odrzuć trzymaną kartę.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Najpierw dobierz kartę lub weź odrzuconą.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Nie ma karty do dobrania.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>Nie ma odrzuconej karty do wzięcia.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Tej kolumny już nie ma.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Karta ze stosu odrzuconych musi trafić do twojego układu.</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>Zaczyna {0}</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} usuwa kolumnę kart {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} zamyka rundę: pozostali mają po ostatniej turze</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Ta runda jest ostatnia</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>Odrzucone karty po przetasowaniu tworzą nową talię</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} odkrywa resztę</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>Najlepiej w rundzie: {0}, z wynikiem {1}</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Wygrana różnicą {0} punktów</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Wygrana różnicą jednego punktu</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Najlepsza runda: {1} ({0})</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Runda {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} odkrywa {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} bierze {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} dobiera kartę</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} odrzuca {1} i odkrywa {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} wymienia {1} na {2}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} zamyka bez samodzielnie najniższej sumy, więc {1} podwaja się do {2}</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Graj z botami</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Liczba botów</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Poziom botów</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Zasady…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Samouczek</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 bot</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>Boty: {0}</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>Nie można otworzyć tej powtórki.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Nie udało się uruchomić Tableside.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Zeskanuj i graj na telefonie</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Dodaj bota</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Usuń bota</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Dodaj gracza tutaj…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Udostępnij w sieci</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Zaproś telefony…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Usuń gracza</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Na pewno?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Zrób to mimo to</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Usiądź</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Wstań</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (ogląda)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>Wpuść ponownie: {0}</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} opuszcza stół do czasu, aż pozwolisz wrócić.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Usunąć tego widza?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} opuszcza stół. Jeśli trwa gra, dalej gra bot.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Usunąć tego gracza?</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Dodaj gracza tutaj</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Dzielicie ten ekran, a on obraca się do osoby, która ma turę.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Bot będzie grać za ciebie, dopóki znów nie usiądziesz.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · gospodarz: {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} z {1} miejsc</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Twoje miejsce na ciebie czeka</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Wymaga kodu</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Czeka</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Trwa gra</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Pełny</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Zajmij miejsce</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Refresh</source>
        <translation>Odśwież</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Stoły w tej sieci</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Nie ma jeszcze stołów</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Załóż własny, a inni cię znajdą.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Jeśli ktoś już założył stół, sprawdź, czy jesteście w tej samej sieci, a nie w Wi-Fi dla gości lub VPN. Możesz też użyć opcji „Dołącz przez adres”.</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Sprawdź ten komputer…</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Duży ekran</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Graj dalej tutaj</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Dołącz do nich</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} też ją prowadzi, z taką samą liczbą osób. Tam trwa ruch {1}, a u ciebie ruch {2}. Jeśli do nich dołączysz, twoja wersja zostanie w lobby.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Ta gra toczy się w dwóch miejscach</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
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
        <translation>Dysk gospodarza może być pełny. Gra toczy się dalej, a każdy ruch zostanie zapisany, gdy tylko znów będzie to możliwe.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Ta gra nie jest zapisywana</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Czekaj dłużej</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Niech gra bot</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Graj dalej bez nich</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>Czekamy na: {0}. Bot wejdzie do gry za %n s.</numerusform>
            <numerusform>Czekamy na: {0}. Bot wejdzie do gry za %n s.</numerusform>
            <numerusform>Czekamy na: {0}. Bot wejdzie do gry za %n s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>Gra jest wstrzymana, dopóki ktoś z nich nie wróci. Jeśli wszyscy nadal są na miejscu, sprawdź sieć tego komputera.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Żaden gość nie jest połączony</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Odmów</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Zezwól</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Przeglądarka pod adresem {0} zobaczy stół i czat, ale niczyich kart w ręce.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} chce oglądać grę.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Wygrane w czasie</translation>
    </message>
</context>
</TS>
