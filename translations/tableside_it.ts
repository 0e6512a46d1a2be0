<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Informazioni su Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Versione {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside è software libero con licenza MIT, fornito senza garanzia. Usa Qt, PySide6, FFmpeg e python-zeroconf con licenza GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenze</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>non si può leggere ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>supera {0} MB</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>dura più di {0} secondi</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>non è un suono in un formato noto, come WAV, MP3, Ogg o FLAC</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>è muto</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>non si può salvarne la copia ({0})</translation>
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
        <translation>Suoni delle carte</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Nessun altoparlante trovato: solo il bordo arancione segnalerà il tuo turno.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Scegli un file…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>su questo computer manca la libreria audio di Qt</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Suoni</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Scegli un campanello</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>Il file {0} non può essere il tuo campanello: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Livelli dei bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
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
        <translation>Scrivi qualcosa</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenziata</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenzia</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Composta</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>In avanti</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Relax</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Dondolio</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Saluto</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Pisolino</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Ballo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violetto</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turchese</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lime</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crema</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indaco</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrone</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grigio</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Capelli corti</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Capelli lunghi scuri</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Ricci</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Chignon e occhiali</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Codini</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Barba e occhiali</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Capelli lunghi biondi</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Barba scura</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Posa</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Carillon</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Campanella</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Arpa</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Uccellino</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Toc toc</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Nessun suono</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bella mossa</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Ah ah</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Wow</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>Oh no</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Evviva</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Ciao</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>Chiudere il tavolo?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Sei l’host, quindi il tavolo e la partita finiscono per tutti.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Chiudi il tavolo</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Salva e chiudi</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Una partita salvata ti aspetta nella lobby, con i posti e le carte di tutti.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Termina la partita</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nuovo host</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Cedi</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Oppure lascia che gli altri continuino su un altro computer. Tengono la loro mano, le altre carte nascoste vengono ridistribuite e un bot gioca per te.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Oppure lascia il tavolo agli altri, su un altro computer.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Questo tavolo ha un codice</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Chi è al tavolo lo trova nella scheda Tavolo del pannello laterale.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>Il codice non è questo.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Codice</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>Invito copiato</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copia l’invito</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>Il tavolo è su più reti. Per chi è lontano, scegli la rete virtuale che avete in comune. Gli indirizzi di Tailscale iniziano con 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Sgancia o aggancia</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Not Now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Show HUD</source>
        <translation>Mostra l’HUD</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>La tua mano è nell’HUD, che è chiuso.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Ricerca</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tavoli</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Telefoni</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvataggio</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Schermo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Tutto bene</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Da sapere</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Connesso, con indirizzo {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Connesso a più reti, con indirizzi {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Questo computer non è in rete.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Nessun router ha dato un indirizzo a questo computer, che ha scelto da sé {0}.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Connesso con indirizzo {0}, e sembra attiva una VPN.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Questo computer sente il proprio annuncio di prova. Solo un altro computer può confermare che arriva all’esterno.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Questo computer non ha sentito il proprio annuncio di prova, quindi le lobby potrebbero restare vuote.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Non si possono annunciare né cercare tavoli ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Non verificato, a causa del problema qui sopra.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Tavoli che rispondono: {0}. Su altri computer: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Tavoli che rispondono: {0}. Nessuno è su un altro computer.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Nessun tavolo rilevato. È normale se nessuno ne ha aperto uno.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Tavoli che rispondono: {0}. Annunciati, ma senza risposta: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>La porta {0} è libera.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>La porta {0} è usata dal tavolo “{1}”.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>La porta {0} è usata dalla pagina di Tableside per i telefoni.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Un altro programma usa la porta {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Non si può usare la porta {0} ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Nessuno rilevato, ma solo un amministratore può vederli tutti.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>Il firewall {0} è attivo. Le sue regole non sono state lette.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows blocca gli ospiti finché Tableside non viene consentito.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows considera pubblica una di queste reti e vi blocca gli ospiti.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Questa è la rete di un’organizzazione, e Windows vi blocca gli ospiti.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Il firewall di Windows lascia che gli ospiti raggiungano {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Impostazioni e partite si possono salvare in {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>Non si può salvare nulla in {0} ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>Lo schermo funziona ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Non c’è uno schermo su cui mostrare una finestra.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Non si può aprire una finestra ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>L’audio esce da “{0}”.</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Nessun altoparlante trovato, quindi il campanello del turno non suona.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Non si può caricare l’audio ({0}), quindi il campanello del turno non suona.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>La verifica si è bloccata o non è terminata.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Collegati alla stessa rete Wi-Fi o cablata degli altri. Per giocare contro i bot non serve.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Va bene con un cavo tra due computer. Altrimenti, ricollegati alla rete.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Se mancano dei tavoli, disattiva la VPN o falle consentire la rete locale.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>A chi entra con l’indirizzo serve quello che inizia come il proprio.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Apri la porta UDP 5353 nel firewall di questo computer e disattiva eventuali VPN.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Se Avahi è in esecuzione, imposta disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf e riavvialo.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Chiudi i programmi che tengono per sé la porta UDP 5353.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>In Impostazioni di Sistema &gt; Privacy e sicurezza &gt; Rete locale, attiva Tableside o il terminale che lo avvia.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Nel frattempo usa “Entra con indirizzo”, con l’indirizzo mostrato nella finestra dell’host.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Se manca un tavolo, premi Aggiorna nella lobby o usa “Entra con indirizzo”.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Se non funziona neanche l’indirizzo, controlla il firewall dell’host. Un Wi-Fi per ospiti o d’albergo può isolare i computer: usa un’altra rete o l’hotspot di un telefono.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>“{0}” su {1}: il suo host deve aprire la porta TCP {2} nel firewall.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Qui un tavolo usa un’altra porta, che gli ospiti scrivono dopo l’indirizzo e che un firewall può bloccare. Per sceglierla, avvia Tableside con: tableside host --port NUMERO</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>La pagina per i telefoni usa un’altra porta, che un firewall può bloccare.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Se gli ospiti non trovano il tuo tavolo o non riescono a entrare, esegui: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Se gli ospiti non trovano il tuo tavolo o non riescono a entrare, apri le porte TCP {0} e {1} e la porta UDP 5353.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Se ti fidi della rete, impostala come Privata in Impostazioni &gt; Rete e Internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Per aprire un tavolo, spunta Tableside (o Python) in Sicurezza di Windows &gt; Firewall e protezione rete &gt; Consenti app tramite firewall.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Per entrare non serve cambiare nulla. Per aprire un tavolo, chiedi a un amministratore di consentire {0} nel profilo di dominio del firewall, oppure le porte TCP {1} e {2} e la porta UDP 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Per aprire un tavolo, consenti Tableside (o Python) in Impostazioni di Sistema &gt; Rete &gt; Firewall &gt; Opzioni, e non bloccare tutte le connessioni in entrata.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Libera spazio sul disco, correggi i permessi della cartella o imposta TABLESIDE_HOME su un’altra cartella.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Avvia Tableside da un desktop. Per aprire un tavolo senza finestra, esegui: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Avvia Tableside da un desktop con le librerie X11 di Qt installate. Quella che manca più spesso è libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Collega un altoparlante o delle cuffie e selezionali nelle impostazioni audio del sistema. Si gioca anche senza audio.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Installa libpulse0 e libva-drm2. Si gioca anche senza audio.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Reinstalla Tableside.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Verifica questo computer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Verifica di nuovo</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Copia il rapporto</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica in corso…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Ci vuole qualche secondo.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Problemi trovati: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Nessun problema trovato.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Il rapporto è stato copiato.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Qualcosa è andato storto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside ha avuto un errore interno. I dettagli sono in {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Da sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ultimi 7 giorni</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Questo mese</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Quest’anno</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tutti i giochi</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Escludi le partite con soli bot</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Finire prima questa partita?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Finisci prima</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Finisci prima…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>Petrolio</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardesia</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Reticolo blu</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Raggi cremisi</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Onde blu</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Pois prugna</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>This looks like your best move.</source>
        <translation>Questa sembra la tua mossa migliore.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Mazziere</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Assegna un posto</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Assegna il posto</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Chi aspetta</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Quale posto</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>Il bot se ne va, e chi subentra continua subito con le sue carte.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>La tua mano</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Mani</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Vantaggi</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>Il vantaggio segue il giocatore di partita in partita. Lo vedono tutti.</translation>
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
        <translation>Fine</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vincitore</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% vittorie</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie migliore</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Sfide vinte</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Media punti</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contro</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Testa a testa</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campione</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Sfide</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>File esclusi</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Partite nuove: {0}. Già presenti: {1}.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Salvato come {0}</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Questa partita…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Tutte le partite in elenco…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Ancora nessuna partita. Qui resta ogni partita che giochi fino alla fine.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Partite: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Apri una partita registrata</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importa partite</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Esporta questa partita</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Esporta tutte le partite in elenco</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Partite registrate</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>Il suo replay sparisce, e non conta più nei risultati di nessuno.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Eliminare questa partita?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Non ha funzionato: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Questi sono stati esclusi:</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Testa a testa</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Sfide</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Una serie è fatta di vittorie consecutive. In ogni gioco, il punteggio più basso è il migliore.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Una partita conta se l’ha vinta uno dei due. I compagni non sono avversari.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Una sfida compare quando ha un campione.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Andamento</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Più vittorie: {0}, con {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Vantaggi…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Coppie…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Assegna un posto…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Finisci prima…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Annulla la partita…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Annullare questa partita?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Annulla la partita</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} gioca con</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Conta come un risultato vero.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Per concluderla presto, con un vincitore, scegli “Finisci prima”.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Non vince nessuno. Tutti tengono il posto per la prossima.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Posto di {0}, che non c’è più</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Posto di {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} aspettano un posto.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} aspetta un posto.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Apri un tavolo</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Apri il tavolo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Nessuno: aperto a tutta la rete</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Codice per gli ospiti, almeno {0} caratteri</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Sfida</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>Continua qui</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Continua senza gli altri</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Continua comunque</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>L’host non c’è più</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Aspetta che torni, o ospita la partita su questo computer. Gli altri ti seguono da soli e tengono la loro mano. Tutte le altre carte nascoste vengono ridistribuite.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Ospita il tavolo su questo computer, e gli altri ti seguono.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Computer presenti finora: {0}. Necessari per continuare: {1}.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Raduno gli altri…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Forse è caduto il tuo Wi-Fi, e la partita prosegue senza di te. Se continui senza gli altri, i bot giocano per loro finché non ti raggiungono.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Nessun altro è raggiungibile</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Computer presenti: solo {0} su {1}. Forse gli altri stanno giocando senza di te. Se continui, i bot giocano per loro finché non ti raggiungono.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Troppo pochi sono raggiungibili</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} porta avanti la partita. Passi lì in automatico.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Gli altri hanno visto più mosse, quindi deve continuare uno di loro.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>Ora l’host è {0}</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>La partita riprende dalla mossa {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Le carte scoperte, i punteggi e le mani dei presenti sono com’erano. Tutte le altre carte nascoste sono state ridistribuite.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Questa partita non viene salvata.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Tempo per turno</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Senza limite di tempo</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Consenti i consigli</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Spettatori: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Indirizzo: {0}
Codice: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Indirizzo: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Questo tavolo non è in rete.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Terminare questa sfida?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Termina la sfida</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n secondo a turno</numerusform>
            <numerusform>%n secondi a turno</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Mandare via questi giocatori?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Cambia le regole</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Non tutti lo vedranno.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Procedi</translation>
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
        <translation>Mostra la mano</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Salta al mio turno</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Metti l’HUD in alto a destra</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Metti l’HUD sotto il mio posto</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Vieni a giocare! Incolla questo in “Entra con indirizzo” di Tableside:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Invita telefoni</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Codice QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Mostralo sul tavolo tra le partite</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>Le carte di un telefono non sono cifrate sul Wi-Fi, quindi chi lo intercetta può leggerle.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Ritira l’invito</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Chiunque</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Posto di {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>Sulla rete di {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Questo computer non è in rete, quindi nessun telefono può raggiungerlo.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Collegati allo stesso Wi-Fi di questo computer e inquadra il codice.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} ha di nuovo il suo posto.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Questo codice dà a un solo telefono il posto e le carte di {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Per guardare su una TV, scrivi {0} nel suo browser.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Entra con indirizzo</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Indirizzo</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Incolla un invito o scrivi un indirizzo. L’host li trova entrambi nella scheda Tavolo del pannello laterale.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Un invito per {0}, con il codice.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Un invito per {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Questo non è né un invito né un indirizzo.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>Dall’alto in basso: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ignora</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Assegna un posto…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Si può subentrare subito a un bot, o aspettare la prossima partita.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Chi aspetta entra nella prossima partita, se c’è posto.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Clear Table</source>
        <translation>Sparecchia</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>non ora</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Annulla</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Annulla l’avvio</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Siediti</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Aggiungi bot</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuova sfida</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Prossima partita</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Una partita molto lunga: circa {0} con {1} giocatori.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Circa {0} con {1} giocatori.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} ore</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minuti</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} e {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} e {1}</translation>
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
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Tavolo di {0}</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Apri un tavolo</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Apri sul grande schermo</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Entra con indirizzo</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Un tavolo da gioco per tutti sulla tua rete</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Cronologia e replay</translation>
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
        <translation>Copia</translation>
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
        <translation>Apertura di {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Connessione a {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>La tua prima partita</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Lasciare la partita?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>Un bot giocherà per te finché non torni a questo tavolo.</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Primo a {0} punti</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Alla prima vittoria</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Primo a {0} vittorie</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Sfida su {0} partite</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Nessuna sfida</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Vittorie necessarie</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Numero di partite</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Punti necessari</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Questo gioco non ha punti, quindi la sfida è annullata.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>La sfida in corso finisce senza campione, e i suoi punteggi si perdono.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>Sfida</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tavolo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Giocatore</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Chiudi il replay</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Apri un tavolo…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Apri sul grande schermo</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Entra con indirizzo…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Lascia il tavolo</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Cronologia…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Sera</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Giorno</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Panno</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dorso delle carte</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Dimensione del testo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Istantanea</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Movimento ridotto</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Mostra sempre le somme</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>Sposta l’HUD</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>Aggancia l’HUD</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Ripristina la disposizione</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Tutto il tavolo</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Menu giocatore…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Avvisa prima di uno scarto affrettato</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>Partita guidata a {0}</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Verifica questo computer…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Informazioni su Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>La partita è in pausa</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partita riprende</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>Si danno le carte tra tre secondi</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} si siede</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} ha perso la connessione</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} è di nuovo qui</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} se ne va, e un bot gioca al suo posto</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} se ne va</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} sta guardando</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} annulla una mossa</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>Tempo scaduto per {0}</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>L’host ha scelto di finire prima</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} ha rilevato la partita, e le carte nascoste sono state ridistribuite</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Non mescolate</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Una posizione preparata: queste carte non sono state mescolate</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>L’host ha annullato la partita</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Salta al mio turno</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} chiede di guardare.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Spettatori: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>In attesa di {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>L’host non ti ha permesso di guardare.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>In attesa della risposta dell’host…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Hai lasciato il tavolo.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Questo tavolo ora è aperto in un’altra scheda.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>La partita ha un nuovo host. Chiedigli il codice del tuo posto.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Regole salvate</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sorteggia le coppie</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Vantaggi a {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Aggiungi bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>Il bot se ne va, e {0} continua subito con le sue carte.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>Dai un posto a {0}</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Fai giocare un bot per {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Finisci prima</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Annulla la partita</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un bot giocherà per te finché non ti risiedi.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Siediti</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Alzati</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Lascia il tavolo</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Chiedi di guardare</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Per giocare, inquadra il codice sullo schermo dell’host. Da qui puoi solo guardare.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>Il tavolo non risponde. Controlla di essere sul Wi-Fi dell’host e disattiva i dati mobili. Se la partita ha un nuovo host, chiedigli il codice del tuo posto.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>Il tavolo c’è, ma questo browser non riesce a connettersi. Disattiva Relay privato o la VPN, o prova un altro browser.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Torna al tavolo</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Scrivi qualcosa</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Invia</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Consenti</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campanello</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Suoni delle carte</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Suoni per i momenti clou</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Panno</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dorso delle carte</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenzia</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenziata</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>Dall’alto in basso</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Gioco e bot</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignora</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Assegna un posto</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>I compagni siedono uno di fronte all’altro, quindi un nuovo compagno cambia posto.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sorteggia le coppie</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Punto di vista</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Tutte le carte</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Come l’ha vista {0}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>Dall’alto in basso</translation>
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
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiata</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Mano: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>coperta</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>destinazione possibile</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>scelta</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Mossa {0} di {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Menu giocatore</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Posa</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campanello</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Istruzioni</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Stai guardando</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>Tocca a {0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Mano di {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>La tua mano</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>La connessione è caduta. Tableside sta cercando di nuovo il tavolo.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Si danno le carte…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Avrai un posto nella prossima partita, o l’host ti darà quello di un bot.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Tutti tranne {0}: non guardate.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>La partita sta per iniziare. Chiunque può annullare.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Scegli Siediti per partecipare.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Premi Inizia quando ci sono tutti.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>A coppie serve un numero pari di giocatori, almeno quattro.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Aspetta gli altri o aggiungi un bot.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>In attesa di altri giocatori.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>poi tu</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>poi {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Tocca a tutti</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>In attesa di {0}</translation>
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
        <translation>Il tavolo ha rifiutato la richiesta ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>Su questa rete non c’è nessun tavolo chiamato “{0}”.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Più tavoli si chiamano “{0}”. Scegline uno qui sotto.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Nessun tavolo è aperto su {0}. Forse ha appena chiuso.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} non risponde. Forse è spento o ha un firewall.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>{0} non è raggiungibile da questa rete.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Nessun computer si chiama {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Ciò che risponde su {0} non è un tavolo di Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Ciò che risponde su {0} non è il tavolo in elenco.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>Il tavolo usa Tableside {0} (protocollo {1}), e tu hai la versione {2} (protocollo {3}). Aggiorna il tuo Tableside.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>Il tavolo usa Tableside {0} (protocollo {1}), e tu hai la versione {2} (protocollo {3}). Chiedi all’host di aggiornare.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>A quel tavolo si gioca a “{0}”, che richiede un Tableside più recente del tuo.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>Impossibile aprire il tavolo alla rete: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Impossibile invitare i telefoni: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Le lobby non possono elencare questo tavolo ({0}). Gli ospiti possono comunque entrare con l’indirizzo.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside non può cercare tavoli ({0}). Puoi comunque entrare con l’indirizzo.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>L’host ha chiuso il tavolo.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>L’host ha salvato la partita, per riprenderla più tardi.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Questa partita non viene salvata ({0}). Si continua a giocare.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>La partita viene di nuovo salvata.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>La partita salvata è danneggiata dopo la mossa {0}, e riprende da lì.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Prosegue un’altra versione di questa partita. La tua, alla mossa {0}, è nella lobby.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Un ospite ha visto finire questa partita. Il tuo salvataggio resta nella lobby.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>A {0} serve un Tableside più recente per giocare con {1}.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Per farlo, a questi giocatori serve un Tableside più recente: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} gioca, ma ha bisogno di un Tableside più recente per vedere sfide, vantaggi e “Finisci prima”.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Questi giocatori hanno un Tableside più vecchio: {0}. Possono giocare, ma non ne saranno avvisati, quindi diglielo tu.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>A coppie serve un numero pari di giocatori, almeno quattro. Questo tavolo ne ha {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Quel gioco non ha punti. Per una sfida a punti ne serve uno che li abbia.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Questa partita sta già finendo.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} non sta aspettando un posto.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>In quel posto non c’è un bot del tavolo.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>I bot si affrettano solo se sei l’unica persona qui.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Su quello sgabello non c’è nessuno.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>Il tavolo non può giocare con quelle regole ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Quel nome ha più posti a questo tavolo, come “{0}” e “{1}”.</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>Impossibile aprire il tavolo: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Impossibile leggere le partite salvate ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>La connessione al tavolo è caduta.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Hai lasciato il tavolo, perché inviava dati senza senso ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Hai lasciato il tavolo, perché inviava troppi dati insieme.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Questo tavolo ha un codice.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Non è il codice di questo tavolo.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Questo tavolo non ha un codice, quindi forse non è quello che cerchi.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Troppi codici sbagliati. Riprova tra un minuto.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>Il tavolo sta cambiando host. Riprova tra poco.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>Il tavolo ha chiuso la connessione, perché riceveva troppe richieste.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>C’è una partita in corso. I posti si riaprono quando finisce.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Tutti i posti sono occupati.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nome deve avere da 1 a {0} caratteri.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Può farlo solo l’host.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Bisogna essere in {0}. Aspetta qualcuno o aggiungi un bot.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Quel gioco ha solo {0} posti.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Non c’è una partita in corso.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Non è ancora il tuo turno.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>L’host ti ha fatto lasciare il tavolo.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Hai preso posto a questo tavolo da un altro dispositivo.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Quello sgabello è di qualcun altro.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Stai solo guardando.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Stai guardando.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Possono guardare solo {0} persone.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partita è in pausa.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>Non si può annullare una mossa dopo aver visto una carta nuova.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Troppe cose insieme. Aspetta un attimo.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Quella non ancora. Segui la guida nell’HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Prima fatti mostrare la mano, nell’HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Le tue impostazioni erano illeggibili, quindi ripartono da zero. Il vecchio file è {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Impossibile salvare le tue scelte in {0}.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Impossibile rivedere quella partita ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>Vince {0}!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>Vincono {0}!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} vincono a pari merito!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} vince la sfida!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} vincono la sfida!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Parità: la sfida continua</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Partita {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Turno più lungo: {0} carte, di {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>La partita è finita in anticipo</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>vantaggio {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Regole della casa</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Usa queste regole</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Così anche “{0}” è passato a “{1}”.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizzate</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>versione precedente, mossa {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>prima della partita {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>nella partita {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Partite da riprendere</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Eliminare questa partita?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nome deve avere da 1 a {0} caratteri.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Un gioco può avere {0} insiemi di regole salvate. Prima eliminane uno.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Salva queste regole</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Nome per queste regole</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Elimina le regole</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>Le regole “{0}” saranno eliminate. Il tavolo mantiene quelle attuali.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Grafico dei totali</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Segnapunti</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>In oro chi vince ogni manche.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Nessuna manche è stata ancora segnata.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>La partita è proseguita senza di te</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>Ora {0} ospita “{1}”. Un bot gioca per te finché non riprendi il tuo posto.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Riprendi il posto</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>La tua versione della partita resta nella lobby.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual è il tuo posto?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Più giocatori con il tuo nome si sono seduti a questo tavolo da questo computer.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Sgabello {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Avrai il tuo sgabello preferito ogni volta che è libero.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Ti sposti a fine partita, così l’ordine di gioco non cambia.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Scegli uno sgabello libero e ti ci sposti subito.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>con {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>di turno</translation>
    </message>
    <message>
        <source>next</source>
        <translation>gioca dopo</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>ultimo turno: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Sgabello {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>libero</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vince</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Migliore</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>In coppia</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>vittorie: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>nella sfida: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>vantaggio: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>può iniziare</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD chiuso</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>tu, l’host</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tu</translation>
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
        <translation>Siediti qui</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu giocatore</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Livello, o rimuovi</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Passa da una carta all’altra</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Scegli una carta, posala o premi un pulsante sul tavolo</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Scegli quella carta della mano</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Prossimo punto in cui la mossa può proseguire</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Scorri la tua mano</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Scorri le tue carte sul tavolo</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Scorri il centro del tavolo</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Scorri i giocatori</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Sfoglia una pila degli scarti</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Fai dire al lettore di schermo cosa fare</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Rimetti la carta e torna al tavolo</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Tra tavolo, pannelli e pulsanti</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Inizia / Conta / Fine manche</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu giocatore</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Salta al mio turno</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Pannello laterale</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punti</translation>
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
        <translation>Ciao! Vinci svuotando la riserva, sul tappetino dorato. Clicca il suo 1, poi la pila centrale evidenziata.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Le pile salgono da 1 a 12. Gioca il 2 dalla tua mano.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Puoi anche trascinare una carta. Gioca il tuo 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Ora puoi giocare il 4 della riserva.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Non hai un 5, ma un Jolly vale qualsiasi numero. Giocalo.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>Così apri la strada al 6 della riserva.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Non puoi giocare altro. Finisci il turno scartando il 9. Potrai usarlo più tardi.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>La tua mano è di nuovo piena. Gioca la carta Pesca: chiude il tuo turno, ma ogni altra riserva cresce di uno.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Punta all’ultima carta della riserva. Gioca il 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>No Jolly vale come 8, e sopra può andare solo un vero 9.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Avevi tenuto un 9 tra gli scarti. Giocalo.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Gioca l’ultima carta della riserva e vinci!</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Questa sembra la tua mossa migliore.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>È l’ultima carta della tua riserva: giocala e vinci!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>Puoi giocare la carta della riserva, e ognuna avvicina la vittoria.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Così apri la strada alla carta {0} della riserva.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Gioca prima questa, e poi la carta {0} della riserva.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Pesca allunga le altre riserve e ti risparmia uno scarto.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Inverti chiude il turno senza scartare.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Puoi giocare tutta la mano e ricevere cinque carte nuove.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Puoi portare questa pila oltre la carta {0} del prossimo giocatore.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Dopo No Jolly, questa pila accetta solo un vero {0}.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Così avvicini una pila alla carta {0} della riserva.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Così fai posto in mano a una carta nuova.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Così liberi la carta {0} tra i tuoi scarti.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Così fai posto tra i tuoi scarti.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Meglio scartare che salire fino alla carta {0} del prossimo giocatore.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Su una pila vuota, questa carta non copre nulla.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Su un’altra carta {0}, questa non nasconde nulla di nuovo.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Con la carta {0} sulla carta {1}, usciranno in ordine.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Scartare qui la carta {0} lascia le tue carte messe al meglio.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>Puoi giocare la riserva del tuo compagno, che conta quanto la tua.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Così apri la strada alla carta {0} della riserva del compagno.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Gioca prima questa, e poi la carta {0} della riserva del compagno.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Così avvicini una pila alla carta {0} della riserva del compagno.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Così liberi la carta {0} tra gli scarti del compagno.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Così fai posto tra gli scarti del compagno.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>È l’ultima carta di riserva della tua coppia: giocala e vinci!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Pesca allunga le riserve degli avversari e risparmia quella del compagno.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Puoi portare questa pila oltre la carta {0} degli avversari.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Meglio scartare che salire fino alla carta {0} degli avversari.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Ora vince la riserva più piccola, e Pesca allunga le altre.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Non puoi arrivare ad altre carte della riserva: finisci il tuo ultimo turno.</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Svuota la riserva</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>La riserva è la pila sul tappetino dorato. Se ne vede solo la prima carta. Vince chi per primo si libera di tutta la riserva.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Sali da 1 a 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>Le quattro pile centrali sono di tutti. Ognuna parte da 1 e sale di uno in uno. A 12 viene tolta, e il suo posto torna libero.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>La tua mano torna a cinque carte. Giocane quante vuoi, dalla mano, dalla riserva e dalla cima delle tue quattro pile degli scarti: scegli una carta e poi una pila, oppure trascinala. Se giochi tutta la mano, ne ricevi altre cinque.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Scarta per finire</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Finisci il turno mettendo una carta della mano su una delle tue pile degli scarti, in qualsiasi ordine. Puoi sfogliare gli scarti di chiunque.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Jolly e No Jolly</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Ogni carta azione vale il numero che serve alla pila. Un Jolly non fa altro. Sopra No Jolly può andare solo il vero numero successivo.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Inverti e Pesca</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Giocare l’una o l’altra chiude il tuo turno. Inverti cambia il verso del gioco. Pesca infila una carta in più sotto ogni altra riserva. Scartate, non fanno nulla.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Tieni i Jolly per arrivare alla carta della riserva. Scarta in scale discendenti o a coppie, così le carte escono in ordine. Prima di giocare, guarda la riserva del prossimo giocatore e fermati in tempo.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Pesca vale per</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Pile complete</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Coppie</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Riserve da {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Da scatola</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Tutti gli altri</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>I tre successivi</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Tutte le azioni</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Restano fuori</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Si rimescolano</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>A coppie</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Solo nel classico</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Non nel mazzo</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Mazzo classico</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Pesca vale per i tre successivi</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Le pile complete si rimescolano</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Con {0} giocatori, calcola circa {1}. Se Pesca vale solo per i tre successivi, circa {2}.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Usa la regola più breve</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Carte in meno nella riserva</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 carta</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} carte</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Si finisce questo turno, e tutti gli altri ne hanno ancora uno.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Poi vince la coppia con meno carte nelle riserve.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Poi vince la riserva più piccola.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Svuota per primo la riserva su quattro pile comuni.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Carte tolte</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Pila centrale {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Riserva di {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Scarti {1} di {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>mazzo</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>tolte</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>completa</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>serve {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>solo {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n in mano</numerusform>
            <numerusform>%n in mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Ultimi turni</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Sta giocando {0}.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Il tuo ultimo turno! Vince la riserva più piccola.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Scegli una tua carta o una pila del tuo compagno.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Scegli una carta dalla mano, dalla riserva o dagli scarti.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Metti la carta {0} su una pila centrale, o scartala per finire il turno.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Metti la carta {0} su una pila evidenziata.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>La carta {0} non va su nessuna pila centrale. Scartarla chiude il turno.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>La carta {0} non va ancora su nessuna pila centrale. Scegline un’altra.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Prima scegli una delle tue carte.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Quella pila è vuota. Prima scegli una carta.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Una carta della riserva può andare solo su una pila centrale.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Uno scarto può andare solo su una pila centrale.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>A questa pila serve il numero {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Le carte vanno su una pila centrale o sui tuoi scarti.</translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>Puoi ancora giocare la carta della riserva, e scartare chiude il turno.</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} dà le carte</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} inverte il verso del gioco</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Pesca: una carta in più nella riserva per {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Pesca: una carta in più nella riserva per tutti tranne {0}</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>Le carte tolte vengono mescolate in un nuovo mazzo</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Un ultimo turno a testa, e vince la riserva più piccola</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Si mescola un nuovo mazzo</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>ne resta %n</numerusform>
            <numerusform>ne restano %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Vittoria per {0} carte</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Vittoria per una sola carta</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} scarta {1}</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} gioca {1} dalle pile di {2}</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} gioca {1} dalla riserva</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} gioca {1} dagli scarti</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} gioca {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Una pila arriva a 12 e viene tolta</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Jolly</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>No Jolly</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverti</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pesca</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Ciao! Vince la somma più bassa, e questa manche è già avanti. Clicca il −2 sugli scarti, poi il tuo 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Questo scarto non serve. Clicca invece il mazzo.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Un 8! Tre carte uguali in colonna se ne vanno. Mettilo sotto i tuoi 8.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Ora quella colonna non conta più. Pesca di nuovo.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Un 12 è troppo alto. Clicca gli scarti per scartarlo, poi scopri la carta evidenziata.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Conta mostra in ogni momento la somma di tutti. Provalo, poi pesca.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Metti lo 0 sulla tua ultima carta coperta. Così chiudi la manche: tutti gli altri hanno ancora un turno.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Clicca Fine manche per fare i conti. Una partita vera continua finché qualcuno arriva a 100.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Carte in due colonne ti danno due possibilità di fare coppia.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>Il mazzo promette più di quella carta {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>La carta {0} completa la tua colonna di {0}.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>La carta {0} fa coppia, e una terza eliminerebbe la colonna.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>La carta {0} al posto del tuo {1} abbassa la somma di {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>La carta {0} è più bassa della media delle carte coperte.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Tieni la carta {0}: eliminerebbe una colonna del prossimo giocatore.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>La carta {0} non è un affare, ma ti lascia una carta coperta in meno.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Scoprire una carta promette più che tenere la carta {0}.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Non c’è fretta: così tieni le carte coperte per dopo.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>Così la manche resta aperta: è presto per chiudere.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>Così chiudi la manche mentre la tua somma sembra la più bassa.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>Così chiudi la manche mentre sei in testa.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>Così chiudi l’ultima manche mentre il tuo totale sembra il più basso.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Sei indietro, ma aspettare sembra peggio: chiudi ora.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>Così hai le migliori probabilità di vincere.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Tieni bassa la somma</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Hai dodici carte, da −2 a 12, in quattro colonne. All’inizio sono coperte, e non le conosci nemmeno tu. Per cominciare, ognuno ne scopre due.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Pesca, o prendi lo scarto</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>Nel tuo turno, scegli il mazzo o gli scarti. Poi scegli una carta della tua griglia per sostituirla. La vecchia carta va scoperta sugli scarti.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Oppure scartala</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Se hai pescato una carta che non vuoi, mettila sugli scarti e scopri una delle tue carte coperte. Una carta presa dagli scarti va usata per forza.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Tre in colonna</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Tre carte uguali, scoperte nella stessa colonna, lasciano la griglia e non contano più. Vale anche per le carte negative. Le righe non se ne vanno mai.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>Chiudere la manche</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Chi per primo non ha più carte coperte chiude la manche, e tutti gli altri hanno un ultimo turno. Poi si scoprono e si sommano tutte le carte. Con le regole “Da scatola”, chi chiude senza avere da solo la somma più bassa raddoppia un punteggio positivo.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Conta, Fine manche e Inizia</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Conta mostra la somma delle carte scoperte di ognuno. Fine manche scrive i punti sul segnapunti, e Inizia ridà le carte. Quando un totale arriva a 100, o al traguardo scelto dal tavolo, vince il totale più basso.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consigli</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Una carta coperta vale circa 5, quindi cambiarla con un 4 rende poco. Metti le carte uguali nella stessa colonna. Bada a cosa scarti: potrebbe servire al prossimo giocatore. Chiudi solo con un buon margine.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Si gioca fino a</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Chi chiude</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Chi comincia</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Un totale di</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Una sola manche</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} manche</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Da scatola</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Mai doppio</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Può raddoppiare</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>A caso</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Coppia più alta</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Libere</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Manche fisse</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Fino a {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Chi chiude può raddoppiare</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>Comincia la coppia più alta</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Punti in meno sul totale</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>parte da −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Questa manche è l’ultima, poi vince il totale più basso. Tra una manche e l’altra, la partita finisce subito.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Scambia e scopri dodici carte, per la somma più bassa.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Scarti</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Carta pescata da {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, colonna {1}, riga {2}</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>totale {0}</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>fa {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>in vista {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Ultimo turno</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Ultima manche</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Manche {0} di {1}</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Manche {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Fine manche</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Tutte le carte sono scoperte. Fine manche aggiunge i punti ai totali.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>I punti sono segnati. Inizia dà le carte della prossima manche.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>In attesa che gli altri scoprano le loro due carte.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Sta giocando {0}.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Scopri due carte qualsiasi della tua griglia.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Il tuo ultimo turno! Pesca una carta o prendi lo scarto.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Pesca una carta o prendi lo scarto.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>La carta {0} sarà scartata. Ora scopri una carta coperta.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Metti la carta {0} nella griglia, o sceglila di nuovo per lasciarla.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Metti la carta {0} nella griglia, o scartala e scoprine una.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Metti la carta {0} nella tua griglia.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Questa manche è già stata segnata.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>La manche finisce quando tutte le carte sono scoperte.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>La prossima manche si distribuisce dopo Fine manche.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Questa manche è finita.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Hai già scoperto le tue due carte.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Puoi giocare solo nella tua griglia.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Quella carta è già scoperta.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Prima scopri due carte della tua griglia.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Prima posa o scarta la carta che hai in mano.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Prima pesca una carta o prendi lo scarto.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Non ci sono carte da pescare.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>Non ci sono scarti da prendere.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Quella colonna non c’è più.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Una carta presa dagli scarti deve andare nella tua griglia.</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>Comincia {0}</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} elimina una colonna di {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} chiude la manche: un ultimo turno per tutti gli altri</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Questa manche è l’ultima</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>Gli scarti vengono mescolati in un nuovo mazzo</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} scopre le altre</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>La manche va a {0}, con {1}</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Vittoria per {0} punti</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Vittoria per un solo punto</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Manche migliore: {0}, di {1}</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Manche {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} scopre {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} prende {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} pesca una carta</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} scarta {1} e scopre {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} sostituisce {1} con {2}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} ha chiuso senza battere tutti, quindi {1} raddoppia a {2}</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Gioca contro i bot</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Numero di bot</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Livello dei bot</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regole…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Prima partita guidata</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 bot</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>{0} bot</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>Impossibile aprire questo replay.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Impossibile avviare Tableside.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Inquadra e gioca dal telefono</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Aggiungi bot</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Rimuovi un bot</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Aggiungi un giocatore qui…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Apri alla rete</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Invita telefoni…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Rimuovi un giocatore</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Confermi?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Procedi comunque</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Siediti</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Alzati</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (guarda)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>Riammetti {0}</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} lascia il tavolo, finché non ne consenti il ritorno.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Rimuovere questo spettatore?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} lascia il tavolo. Durante una partita, un bot gioca al suo posto.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Rimuovere questo giocatore?</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Aggiungi un giocatore qui</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Condividete questo schermo, che si gira verso chi è di turno.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un bot giocherà per te finché non ti risiedi.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · da {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>posti: {0} su {1}</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Il tuo posto ti aspetta</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Serve un codice</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>In attesa</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>In gioco</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Riprendi il posto</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Refresh</source>
        <translation>Aggiorna</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Tavoli su questa rete</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Ancora nessun tavolo</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Aprine uno, e gli altri ti troveranno.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Se qualcuno ha già aperto un tavolo, controllate di essere sulla stessa rete, e non su un Wi-Fi per ospiti o una VPN. Oppure usa “Entra con indirizzo”.</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Verifica questo computer…</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Grande schermo</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Continua qui</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Unisciti a loro</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>Anche {0} la ospita, con altrettante persone. Loro sono alla mossa {1}, tu alla mossa {2}. Se ti unisci a loro, la tua versione resta nella lobby.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Questa partita prosegue in due posti</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Interrompi</translation>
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
        <translation>Forse il disco dell’host è pieno. Si continua a giocare, e ogni mossa sarà salvata appena possibile.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Questa partita non viene salvata</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Aspetta ancora</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Fai giocare un bot</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Continua senza di loro</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>In attesa di {0}. Un bot subentra tra %n s.</numerusform>
            <numerusform>In attesa di {0}. Un bot subentra tra %n s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>La partita è in pausa finché non torna uno di loro. Se ci sono ancora tutti, controlla la rete di questo computer.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Nessun ospite è connesso</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Consenti</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Un browser su {0} vedrebbe il tavolo e la chat, ma nessuna mano.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} chiede di guardare.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Vittorie nel tempo</translation>
    </message>
</context>
</TS>
