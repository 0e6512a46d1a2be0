<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Acerca de Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Versión {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside es software libre con licencia MIT y se ofrece sin garantía. Usa Qt, PySide6, FFmpeg y python-zeroconf bajo la GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>no se puede leer ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>ocupa más de {0} MB</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>no es un sonido en un formato conocido, como WAV, MP3, Ogg o FLAC</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>dura más de {0} segundos</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>no suena nada</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>no se puede guardar su copia ({0})</translation>
    </message>
</context>
<context>
    <name>BellPage</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Sonidos de las cartas</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>No se encontró ningún altavoz: solo el borde naranja indicará tu turno.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>a este equipo le falta la biblioteca de sonido de Qt</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Elegir un timbre</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>{0} no puede ser tu timbre: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Nivel de los bots</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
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
        <translation>Escribe algo</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>Inclinada</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Relajada</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Balanceo</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Saludo</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Baile</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lima</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Crema</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Añil</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Pelo corto</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Pelo largo y oscuro</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Rizos</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Moño y gafas</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Coletas</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Barba y gafas</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Pelo largo y rubio</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Barba oscura</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Postura</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Carillón</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Campanilla</translation>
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
        <translation>Pájaro</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Toc toc</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Sin timbre</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien jugado</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Ja, ja</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>¡Guau!</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>Oh, no</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>¡Hurra!</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Hola</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>¿Cerrar la mesa?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Eres el anfitrión, así que la mesa y su partida terminan para todos.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Guardar y cerrar</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Una partida guardada te espera en la pantalla de inicio, con los asientos y las cartas de todos.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nuevo anfitrión</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Ceder la mesa</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>O deja que los demás sigan en otro equipo. Conservan sus manos, las demás cartas ocultas se reparten de nuevo y un bot juega por ti.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>O deja que los demás conserven la mesa en otro ordenador.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Esta mesa tiene un código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Todos los de la mesa lo ven en la pestaña Mesa de su panel lateral.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>Ese no era el código.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>Invitación copiada</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>La mesa está en varias redes. Para alguien que está lejos, elige la red virtual compartida. Las direcciones de Tailscale empiezan por 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Soltar o acoplar</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Show HUD</source>
        <translation>Mostrar el HUD</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Tu mano está en el HUD, que está cerrado.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Detección</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Móviles</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Cortafuegos</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Conviene saberlo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Conectado, con la dirección {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Conectado a varias redes, con las direcciones {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este equipo no está en ninguna red.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Ningún router dio una dirección a este equipo, así que eligió {0} por su cuenta.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Conectado con la dirección {0}, y parece haber una VPN activa.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Este equipo recibe su propio anuncio de prueba. Solo otro equipo puede confirmar que sale a la red.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Este equipo no recibió su propio anuncio de prueba, así que las listas de mesas pueden quedar vacías.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>No se pueden anunciar ni buscar mesas ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>No se comprobó, por el problema anterior.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Mesas que responden: {0}. En otros equipos: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Mesas que responden: {0}. Ninguna está en otro equipo.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>No se detectó ninguna mesa. Es normal si nadie ha creado una.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Mesas que responden: {0}. Anunciadas, pero sin respuesta: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>El puerto {0} está libre.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>La mesa «{1}» está usando el puerto {0}.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>La página de Tableside para móviles está usando el puerto {0}.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Otro programa está usando el puerto {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>No se puede usar el puerto {0} ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>No se vio ninguno, aunque solo un administrador puede verlos todos.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>El cortafuegos {0} está activado. No se han leído sus reglas.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows bloquea a los invitados hasta que se permita Tableside.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows considera pública una red de este equipo y bloquea en ella a los invitados.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Esta es la red de una organización, y Windows bloquea en ella a los invitados.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>El firewall de Windows deja que los invitados lleguen a {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Los ajustes y las partidas se pueden guardar en {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>No se puede guardar nada en {0} ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>La pantalla funciona ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>No hay ninguna pantalla donde mostrar una ventana.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>No se puede abrir ninguna ventana ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>El sonido sale por «{0}».</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>No se encontró ningún altavoz, así que el timbre de turno no suena.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>No se puede cargar el sonido ({0}), así que el timbre de turno no suena.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>La prueba falló o no terminó.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Conéctate a la misma wifi o red por cable que los demás. Para jugar contra bots no hace falta.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Es normal con un cable entre dos equipos. Si no, vuelve a conectarte a la red.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Si faltan mesas, desactiva la VPN o haz que permita la red local.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Quien se una por dirección necesita la que empieza como la suya.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Abre el puerto UDP 5353 en el cortafuegos de este equipo y desactiva cualquier VPN.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Si Avahi está en marcha, pon disallow-other-stacks=no en /etc/avahi/avahi-daemon.conf y reinícialo.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Cierra cualquier programa que acapare el puerto UDP 5353.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>En Ajustes del Sistema &gt; Privacidad y seguridad &gt; Red local, activa Tableside o el terminal que lo inicia.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Mientras tanto, usa Unirse por dirección, con la dirección que muestra la ventana del anfitrión.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Si falta una mesa, pulsa Actualizar en la pantalla de inicio o usa Unirse por dirección.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Si la dirección también falla, comprueba el cortafuegos del anfitrión. Una wifi de invitados o de hotel puede aislar los equipos: usa otra red o el punto de acceso de un móvil.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>«{0}» en {1}: su anfitrión debería abrir el puerto TCP {2} en su cortafuegos.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Una mesa creada aquí usará otro puerto, que los invitados escriben tras la dirección y que un cortafuegos puede bloquear. Para elegirlo, inicia Tableside con: tableside host --port NUMBER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>La página para móviles usará otro puerto, que un cortafuegos puede bloquear.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Si los invitados no encuentran tu mesa o no pueden unirse, ejecuta: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Si los invitados no encuentran tu mesa o no pueden unirse, abre los puertos TCP {0} y {1} y el puerto UDP 5353.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Si confías en la red, márcala como Privada en Configuración &gt; Red e Internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Para crear una mesa, marca Tableside (o Python) en Seguridad de Windows &gt; Firewall y protección de red &gt; Permitir una aplicación a través del firewall.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Para unirte no hace falta cambiar nada. Para crear una mesa, pide a un administrador que permita {0} en el perfil de dominio del firewall, o los puertos TCP {1} y {2} y el puerto UDP 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Para crear una mesa, permite Tableside (o Python) en Ajustes del Sistema &gt; Red &gt; Firewall &gt; Opciones, y no bloquees todas las conexiones entrantes.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Libera espacio en el disco, corrige los permisos de la carpeta o indica otra carpeta en TABLESIDE_HOME.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Inicia Tableside desde un escritorio. Para crear una mesa sin ventana, ejecuta: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Inicia Tableside desde un escritorio, con las bibliotecas X11 de Qt instaladas. La que más suele faltar es libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Conecta un altavoz o unos auriculares y elígelos en los ajustes de sonido del sistema. Se puede jugar sin sonido.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Instala libpulse0 y libva-drm2. Se puede jugar sin sonido.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Vuelve a instalar Tableside.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Comprobar este equipo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Copiar el informe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Tarda unos segundos.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Problemas encontrados: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>No se encontró ningún problema.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Se ha copiado el informe.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Algo ha salido mal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside ha tenido un error interno. Los detalles están en {0}.</translation>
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
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Sin partidas solo contra bots</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>¿Terminar antes esta partida?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Terminar antes</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Terminar antes…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>Verde azulado</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Burdeos</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Celosía azul</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Rayos rojos</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Olas azules</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Lunares morados</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Dealer</source>
        <translation>Reparte</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Esta parece tu mejor jugada.</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Dar un asiento</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Dar el asiento</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Quién espera</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Qué asiento</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>El bot se va y la persona sigue al momento con sus cartas.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>La ventaja acompaña a su jugador de partida en partida. Todos la ven.</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>{0} (bot)</source>
        <translation>{0} (bot)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Torneos ganados</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Media de puntos</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Torneos</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Guardada como {0}</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Archivos omitidos</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Partidas nuevas: {0}. Ya estaban: {1}.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Esta partida…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Todas las partidas de la lista…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Aún no hay partidas. Aquí se guardan todas las que juegues hasta el final.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Partidas: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Abrir una partida grabada</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Exportar esta partida</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Exportar todas las partidas de la lista</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Partidas grabadas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>Se pierde su repetición y deja de contar en los resultados de todos.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Borrar esta partida?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>No ha funcionado: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Se han omitido estos archivos:</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Una racha son victorias seguidas. En todos los juegos, la puntuación más baja es la mejor.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Una partida cuenta si la ganó uno de los dos. Quienes forman pareja no son rivales.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Un torneo aparece aquí cuando tiene campeón.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Más victorias: {0}, con {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Ventajas…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Parejas…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Dar un asiento…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Terminar antes…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Cancelar la partida…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>¿Cancelar esta partida?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Cancelar la partida</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} juega con</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>El resultado cuenta como cualquier otro.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Para acabar pronto y con ganador, elige Terminar antes.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Nadie gana. Todos conservan su asiento para la siguiente.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Asiento de {0}, que se ha ido</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Asiento de {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} esperan un asiento.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} espera un asiento.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Crear una mesa</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Abrir la mesa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Ninguno: abierta a toda esta red</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Código para invitados, de {0} caracteres o más</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>Continuar aquí</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Continuar a solas</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Continuar igualmente</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>El anfitrión ya no está</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Espera a que vuelva o continúa la partida en este equipo. Los demás te seguirán automáticamente y conservarán sus manos. Las demás cartas ocultas se reparten de nuevo.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Aloja la mesa en este ordenador y los demás te seguirán.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Equipos presentes por ahora: {0}. Hacen falta {1} para seguir.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Reuniendo a los demás…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Puede que sea tu wifi la que falla y que la partida siga sin ti. Si continúas a solas, jugarán bots por los demás hasta que se unan.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>No se puede contactar con nadie más</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Solo hay {0} de {1} ordenadores. Puede que los demás sigan jugando sin ti. Si continúas, unos bots jugarán por ellos hasta que se unan.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Hay muy pocos al alcance</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} continúa la partida. Te unirás automáticamente.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Los demás vieron más de la partida, así que debe continuarla uno de ellos.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>Ahora {0} es el anfitrión</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>La partida continúa desde la jugada {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Las cartas visibles, los puntos y las manos de quienes han venido siguen igual. Las demás cartas ocultas se han repartido de nuevo.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Esta partida no se está guardando.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Mirando: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Dirección: {0}
Código: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Dirección: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Esta mesa no está en la red.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>¿Terminar este torneo?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Terminar el torneo</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n segundo por turno</numerusform>
            <numerusform>%n segundos por turno</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>¿Despedir a estas personas?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>No todos lo verán.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Continuar</translation>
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
        <translation>Ver mi mano</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Saltar hasta mi turno</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Poner el HUD arriba a la derecha</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Poner el HUD bajo mi asiento</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>¡Ven a jugar! Pega esto en Tableside, en Unirse por dirección:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Invitar móviles</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Mostrarlo en la mesa entre partidas</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>Las cartas de un móvil no van cifradas por el wifi, así que quien lo espíe puede leerlas.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Retirar la invitación</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Para cualquiera</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Asiento de {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>En la red de {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Este ordenador no está en ninguna red, así que ningún móvil puede llegar a él.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Conéctate al mismo wifi que este ordenador y apunta la cámara al código.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} ha recuperado su asiento.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Este código da a un móvil el asiento y las cartas de {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Para mirar en una tele, escribe {0} en su navegador.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Unirse por dirección</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Pega una invitación o escribe una dirección. El anfitrión ve ambas en la pestaña Mesa de su panel lateral.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Una invitación a {0}, con su código.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Una invitación a {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Esto no es ni una invitación ni una dirección.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>De arriba abajo: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Dar un asiento…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Quien espera puede tomar ya las cartas de un bot o jugar la próxima partida.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Quien espera jugará la próxima partida, si hay sitio.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Cancelar el inicio</translation>
    </message>
    <message>
        <source>Clear Table</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>ahora no</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Cancelar</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Otra partida</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Una partida muy larga: cerca de {0} con {1} jugadores.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Cerca de {0} con {1} jugadores.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} horas</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minutos</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} y {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} y {1}</translation>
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
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Historial y repeticiones</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Crear una mesa</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>En la pantalla grande</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Unirse por dirección</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Mesa de {0}</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Una mesa de cartas para toda tu red</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Opening {0}…</source>
        <translation>Abriendo {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Conectando con {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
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
        <translation>Un bot jugará por ti hasta que vuelvas a unirte a esta mesa.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>¿Dejar la partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>A {0} puntos</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>A una victoria</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>A {0} victorias</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>A {0} partidas</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin torneo</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Victorias necesarias</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Número de partidas</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Puntos necesarios</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Este juego no da puntos de torneo, así que el torneo se desactiva.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>El torneo en curso termina sin campeón y se borra su marcador.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Jugador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Cerrar la repetición</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Crear una mesa…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>En la pantalla grande</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Unirse por dirección…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historial…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz de día</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dorso de las cartas</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Mostrar siempre las sumas</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>Mover el HUD</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>Acoplar el HUD</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Toda la mesa</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Menú del jugador…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Avisar antes de un descarte precipitado</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>Partida guiada de {0}</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Comprobar este equipo…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Acerca de Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>La partida está en pausa</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partida continúa</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>Se reparte en tres segundos</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} se sienta</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} ha perdido la conexión</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} ha vuelto</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} se ha ido; un bot ocupa su lugar</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} se ha ido</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} está mirando</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} deshace una jugada</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>A {0} se le acabó el tiempo</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>El anfitrión ha decidido terminar antes</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} ha tomado el relevo y las cartas ocultas se han repartido de nuevo</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Sin barajar</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Posición preparada: las cartas no se han barajado</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>El anfitrión ha cancelado la partida</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Saltar hasta mi turno</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} pide mirar.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Mirando: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Esperando a {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>El anfitrión no te ha dejado mirar.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>Esperando la respuesta del anfitrión…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Has dejado la mesa.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Esta mesa está abierta ahora en otra pestaña.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>La partida tiene otro anfitrión. Pídele el código de tu asiento.</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un bot jugará por ti hasta que vuelvas a sentarte.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Levantarse</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Reglas guardadas</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sortear parejas</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Ventajas en {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>El bot se va y {0} sigue al momento con sus cartas.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>Dar un asiento a {0}</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Que un bot juegue por {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Terminar antes</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Cancelar la partida</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Pedir mirar</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Tele</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Para jugar, escanea el código de la pantalla del anfitrión. Desde aquí solo puedes mirar.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>La mesa no responde. Comprueba que estás en el wifi del anfitrión y desactiva los datos móviles. Si la partida tiene otro anfitrión, pídele el código de tu asiento.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>La mesa está ahí, pero este navegador no puede conectarse. Desactiva el relay privado o la VPN, o prueba con otro navegador.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Escribe algo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Sonidos de las cartas</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Sonidos de los grandes momentos</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dorso de las cartas</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>De arriba abajo</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Juego y bots</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Dar un asiento</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Las parejas se sientan frente a frente, así que cambiar de pareja es cambiar de asiento.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sortear parejas</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Punto de vista</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas las cartas</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Como lo vio {0}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>De arriba abajo</translation>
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
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>ha cambiado</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Mano: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>boca abajo</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>destino posible</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>elegida</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Jugada {0} de {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Menú del jugador</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Asiento</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Postura</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>Turno de {0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Mano de {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>Se cortó la conexión. Tableside está buscando la mesa de nuevo.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Jugarás la próxima partida, o el anfitrión te da el asiento de un bot.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Que no mire nadie salvo {0}.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>La partida va a empezar. Cualquiera puede cancelar.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Elige «Sentarse» para jugar.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Pulsa Empezar cuando estén todos.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>Por parejas hace falta un número par de jugadores, desde cuatro.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Espera a los demás o añade un bot.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Esperando a más jugadores.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>luego tú</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>luego {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Turno de todos</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Esperando a {0}</translation>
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
        <translation>La mesa lo ha rechazado ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>No hay ninguna mesa llamada «{0}» en esta red.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Varias mesas se llaman «{0}». Elige una abajo.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>No hay ninguna mesa abierta en {0}. Puede que acabe de cerrar.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} no responde. Puede estar apagado o tener un cortafuegos.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>No se puede llegar a {0} desde esta red.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Ningún equipo se llama {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Lo que responde en {0} no es una mesa de Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Lo que responde en {0} no es la mesa de la lista.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>La mesa usa Tableside {0} (protocolo {1}) y tú tienes {2} (protocolo {3}). Actualiza tu Tableside.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>La mesa usa Tableside {0} (protocolo {1}) y tú tienes {2} (protocolo {3}). Pide al anfitrión que actualice.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>En esa mesa se juega a «{0}», que requiere un Tableside más reciente.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>No se pudo abrir la mesa a la red: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>No se pudo invitar a los móviles: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Esta mesa no aparecerá en las listas ({0}). Aún es posible unirse por dirección.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside no puede buscar mesas ({0}). Aún puedes unirte por dirección.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>El anfitrión ha guardado la partida para seguir más tarde.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Esta partida no se está guardando ({0}). El juego continúa.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>La partida vuelve a guardarse.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>La partida guardada está dañada tras la jugada {0} y continúa desde ahí.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Continúa otra versión de esta partida. La tuya, en la jugada {0}, está en tu pantalla de inicio.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Un invitado vio terminar esta partida. Tu partida guardada sigue en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} necesita un Tableside más reciente para jugar con {1}.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Estas personas necesitarían un Tableside más reciente para eso: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} puede jugar, pero necesita un Tableside más reciente para ver torneos, ventajas y finales anticipados.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Estos jugadores tienen un Tableside antiguo: {0}. Pueden jugar, pero no les mostrará esto, así que avísales.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>Por parejas hace falta un número par de jugadores, desde cuatro. En esta mesa hay {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Ese juego no da puntos de torneo. Un torneo a puntos necesita otro.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Esta partida ya está terminando.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} no espera un asiento.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Ningún bot de la mesa ocupa ese asiento.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Los bots solo se dan prisa si eres la única persona aquí.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>No hay nadie en ese taburete.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>La mesa no puede jugar con esas reglas ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Ese nombre tiene varios asientos en esta mesa, como «{0}» y «{1}».</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>No se pudo abrir la mesa: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>No se pueden leer las partidas guardadas ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>Se ha perdido la conexión con la mesa.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Has dejado la mesa porque envió datos sin sentido ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Has dejado la mesa porque envió demasiados datos de golpe.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Esta mesa tiene un código.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Ese no es el código de esta mesa.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Esta mesa no tiene código, así que quizá no sea la que buscas.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Ha habido demasiados códigos erróneos. Inténtalo de nuevo en un minuto.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>La mesa está cambiando de anfitrión. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>La mesa cortó la conexión por exceso de peticiones.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Hay una partida en curso. Podrás sentarte cuando termine.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Todos los asientos están ocupados.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nombre debe tener de 1 a {0} caracteres.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo el anfitrión puede hacerlo.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Hacen falta {0} para jugar. Espera a alguien o añade un bot.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Ese juego solo admite {0}.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>No hay ninguna partida en curso.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Aún no es tu turno.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>El anfitrión te ha quitado de la mesa.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Te has sentado a esta mesa desde otro sitio.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Ese taburete ya es de otra persona.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Solo estás mirando.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Solo pueden mirar {0} personas.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>No se puede deshacer después de ver una carta nueva.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Demasiado seguido. Espera un momento.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Eso todavía no. Sigue la guía del HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Primero pide ver tu mano en el HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>No se pudieron leer tus ajustes y se han restablecido. El archivo anterior es {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>No se pueden guardar tus ajustes en {0}.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>No se puede reproducir esa partida ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>¡Gana {0}!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>¡Ganan {0}!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>¡{0} comparten la victoria!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>¡{0} gana el torneo!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>¡{0} ganan el torneo!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Empate, el torneo sigue</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Tras la partida {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Turno más largo: {0} cartas, de {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>La partida terminó antes de tiempo</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>ventaja {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Usar estas reglas</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Eso también cambió «{0}» a «{1}».</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>versión anterior, jugada {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>antes de la partida {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>en la partida {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Partidas por reanudar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Borrar esta partida?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nombre debe tener de 1 a {0} caracteres.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Un juego admite {0} conjuntos de reglas guardadas. Borra uno primero.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Guardar estas reglas</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Nombre de estas reglas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Borrar estas reglas</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>Se borrará «{0}». La mesa conserva sus reglas actuales.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Gráfico de los totales</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>El dorado marca quién ganó cada ronda.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Aún no se ha anotado ninguna ronda.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>La partida siguió sin ti</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>Ahora {0} es el anfitrión de «{1}». Un bot juega por ti hasta que ocupes tu asiento.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Ocupar tu asiento</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Tu versión de la partida sigue en la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>¿Cuál es tu asiento?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Varias personas con tu nombre se sentaron a esta mesa desde este ordenador.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Taburete {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Tendrás tu taburete favorito siempre que esté libre.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Cambiarás al terminar esta partida, para mantener el orden de juego.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Elige un taburete libre y cambiarás al instante.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Winner</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>con {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>tiene el turno</translation>
    </message>
    <message>
        <source>next</source>
        <translation>juega después</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>último turno: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Taburete {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>victorias: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>en el torneo: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>ventaja: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>a punto</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD cerrado</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>tú, anfitrión</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>host</source>
        <translation>anfitrión</translation>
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
        <translation>Sentarse aquí</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menú del jugador</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Nivel o quitar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Ir de carta en carta</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Elegir una carta, soltarla o pulsar un botón</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Elegir esa carta de tu mano</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Siguiente lugar donde puede seguir la jugada</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Recorrer tu mano</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Recorrer tus cartas en la mesa</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Recorrer el centro de la mesa</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Recorrer a los jugadores</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Mirar un montón de descarte</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Que el lector de pantalla diga qué hacer</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Devolver la carta y volver a la mesa</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Entre la mesa, los paneles y los botones</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Empezar / Contar / Fin de ronda</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menú del jugador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Saltar hasta mi turno</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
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
        <translation>¡Hola! Ganas al vaciar tu reserva, la del tapete dorado. Haz clic en su 1 y luego en la escalera marcada.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Las escaleras suben del 1 al 12. Juega el 2 de tu mano.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>También puedes arrastrar una carta. Juega tu 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Ahora encaja el 4 de tu reserva.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>No tienes un 5, pero un Comodín vale por cualquier número. Juégalo.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>Eso abre paso al 6 de tu reserva.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>No encaja nada más. Descarta el 9 para terminar tu turno. Podrás usarlo después.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Tu mano vuelve a estar llena. Juega Dar: termina tu turno, pero las demás reservas crecen una carta.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Ve a por tu última carta de reserva. Juega el 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>No comodín vale por el 8, y encima solo puede ir un 9 de verdad.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Guardaste un 9 en tu descarte. Juégalo.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>¡Juega tu última carta de reserva y gana!</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Vacía tu reserva</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Tu reserva es el montón del tapete dorado. Solo se ve la carta de arriba. Gana quien primero se deshaga de toda su reserva.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Sube del 1 al 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>Las cuatro escaleras del centro son de todos. Cada una empieza en 1 y sube de uno en uno. Al llegar a 12 se retira y su sitio queda libre.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Tu mano se completa hasta cinco cartas. Juega cuantas quieras de tu mano, de tu reserva y de lo alto de tus cuatro descartes: elige una carta y luego un montón, o arrástrala. Si juegas toda la mano, recibes otras cinco.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Descarta para terminar</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Termina tu turno poniendo una carta de tu mano en uno de tus descartes, en cualquier orden. Puedes mirar el descarte de cualquiera.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Comodín y No comodín</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Toda carta de acción vale por el número que pide una escalera. Un Comodín no hace nada más. Sobre No comodín solo puede ir el siguiente número de verdad.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Reversa y Dar</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Jugar cualquiera de las dos termina tu turno. Reversa invierte el sentido del juego. Dar mete una carta más bajo cada una de las otras reservas. Descartadas no hacen nada.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Guarda los Comodines para llegar a tu carta de reserva. Descarta en orden descendente o por parejas, para que salgan en orden. Antes de jugar, mira la reserva del siguiente y no se la dejes a tiro.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Corre a vaciar tu reserva en cuatro escaleras comunes.</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n en mano</numerusform>
            <numerusform>%n en mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>Tu carta de reserva aún encaja, y descartar termina tu turno.</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>Las cartas retiradas se barajan como nuevo mazo</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Un último turno cada uno, y gana la reserva más pequeña</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>queda %n</numerusform>
            <numerusform>quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Victoria por {0} cartas</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Victoria por una sola carta</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} juega {1} de los montones de {2}</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>No comodín</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Reversa</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Cartas retiradas</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Escalera {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Reserva de {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Descarte {1} de {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>mazo</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>retiradas</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>completa</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>pide {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>solo {0}</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Últimos turnos</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Juega {0}.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>¡Tu último turno! Gana la reserva más pequeña.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Elige una de tus cartas o un montón de tu pareja.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Elige una carta de tu mano, de tu reserva o de un descarte.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Pon la carta {0} en una escalera, o descártala para terminar tu turno.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Pon la carta {0} en una escalera marcada.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>La carta {0} no encaja en ninguna escalera. Descartarla termina tu turno.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>La carta {0} aún no encaja. Elige otra.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Elige primero una de tus cartas.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Ese montón está vacío. Elige primero una carta.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Una carta de reserva solo puede ir a una escalera.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Un descarte solo puede ir a una escalera.</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Esta parece tu mejor jugada.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>Es tu última carta de reserva: ¡juégala y gana!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>Tu carta de reserva encaja, y cada una te acerca a la victoria.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Esto abre paso a la carta {0} de tu reserva.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Juega primero esta, y después la carta {0} de tu reserva.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Dar alarga otras reservas y te ahorra un descarte.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Reversa termina tu turno sin descartar.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Puedes jugar toda tu mano y recibir cinco cartas nuevas.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Puedes subir esta escalera más allá del {0} del siguiente jugador.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Tras No comodín, esta escalera solo admite un {0} de verdad.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Esto acerca una escalera al {0} de tu reserva.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Esto deja sitio en tu mano para una carta nueva.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Esto destapa la carta {0} de tu descarte.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Esto deja sitio en tus descartes.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Descarta, en vez de dejarle a tiro su {0} al siguiente jugador.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>En un descarte vacío, esta carta no tapa nada.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Sobre otra carta {0}, esta no tapa nada nuevo.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Con el {0} sobre el {1}, saldrán en orden.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Descartar aquí la carta {0} deja tus cartas mejor colocadas.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>La carta de reserva de tu pareja encaja, y vale tanto como la tuya.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Esto abre paso a la carta {0} de la reserva de tu pareja.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Juega primero esta, y después la carta {0} de la reserva de tu pareja.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Esto acerca una escalera al {0} de la reserva de tu pareja.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Esto destapa la carta {0} del descarte de tu pareja.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Esto deja sitio en los descartes de tu pareja.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>Es la última carta de reserva de la pareja: ¡juégala y gana!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Dar alarga las reservas rivales y respeta la de tu pareja.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Puedes subir esta escalera más allá del {0} de tus rivales.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Descarta, en vez de dejarles a tiro su {0} a tus rivales.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Ahora gana la reserva más pequeña, y Dar alarga otras.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Ya no hay cartas de reserva a tu alcance: termina tu último turno.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Esta escalera pide un {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Las cartas van a una escalera o a tus propios descartes.</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} juega {1} de la reserva</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} juega {1} del descarte</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} juega {1}</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} descarta {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Una escalera llega a 12 y se retira</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>Reparte {0}</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} invierte el sentido del juego</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Dar: una carta de reserva más para {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Dar: una carta de reserva más para todos salvo {0}</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Se baraja un mazo nuevo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Dar afecta a</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Reservas de {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básicas</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>De la caja</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos los demás</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>Los tres siguientes</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Todas las acciones</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>No vuelven</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Se rebarajan</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Por parejas</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Solo baraja clásica</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>No en esta baraja</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Baraja clásica</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Dar afecta a los tres siguientes</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Las escaleras se rebarajan</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Con {0} jugadores, calcula cerca de {1}. Si Dar afecta solo a los tres siguientes, cerca de {2}.</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Cartas menos en la reserva</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 carta</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} cartas</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Se acaba este turno y los demás juegan uno más.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Después gana la pareja con menos cartas de reserva.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Después gana la reserva más pequeña.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Usar la regla corta</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>¡Hola! Gana la suma más baja, y esta ronda ya va avanzada. Haz clic en el −2 del descarte y luego en tu 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Este descarte no te sirve. Haz clic en el mazo.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>¡Un 8! Tres cartas iguales en una columna desaparecen. Ponlo bajo tus ochos.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Esa columna ya no cuenta. Roba otra vez.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Un 12 es demasiado. Haz clic en el descarte para tirarlo y luego voltea la carta marcada.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Contar muestra las sumas de todos en cualquier momento. Pruébalo y luego roba.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Pon el 0 sobre tu última carta oculta. Así cierras: los demás tienen un turno más.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Pulsa Fin de ronda para sumar. Una partida real sigue hasta que alguien llega a 100.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Mantén baja tu suma</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Tienes doce cartas, de −2 a 12, en cuatro columnas. Empiezan boca abajo y ni tú las conoces. Al principio, todos voltean dos.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Roba o toma el descarte</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>En tu turno, elige el mazo o el descarte. Luego elige cualquier carta de tu cuadrícula para cambiarla. La antigua va boca arriba al descarte.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>O tírala</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Si robas una carta que no quieres, déjala en el descarte y voltea una de tus cartas ocultas. Una carta tomada del descarte hay que colocarla.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Tres en una columna</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Tres cartas iguales boca arriba en una columna salen de tu cuadrícula y no cuentan. También las negativas. Las filas nunca salen.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>El cierre</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Quien primero se queda sin cartas ocultas cierra, y los demás tienen un último turno. Luego se voltea y se suma todo. Con las reglas De la caja, quien cierra sin ser el único más bajo dobla su puntuación si es positiva.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Contar, Fin de ronda y Empezar</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Contar muestra cuánto suman las cartas visibles de cada uno. Fin de ronda anota los puntos y Empezar vuelve a repartir. Cuando un total llega a 100, o a la meta elegida en tu mesa, gana el total más bajo.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Una carta oculta vale más o menos 5, así que cambiarla por un 4 aporta poco. Pon las cartas iguales en la misma columna. Cuidado con lo que descartas: puede servirle al siguiente. Cierra solo con buena ventaja.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Cambia y voltea doce cartas para lograr la suma más baja.</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>total {0}</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Cierra</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>anota {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>suma {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Ronda {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Fin de ronda</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Pon el {0} en tu cuadrícula, o vuelve a elegirlo para dejarlo.</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Ronda {0}: {1}.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Carta robada por {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, columna {1}, fila {2}</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Ronda {0} de {1}</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Todas las cartas están a la vista. Fin de ronda anota los puntos.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>Los puntos están anotados. Empezar reparte la siguiente ronda.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Esperando a que los demás volteen sus dos cartas.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>Juega {0}.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Voltea dos cartas cualesquiera de tu cuadrícula.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>¡Tu último turno! Roba una carta o toma el descarte.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Roba una carta o toma el descarte.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>Se descartará el {0}. Ahora voltea una carta oculta.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Pon el {0} en tu cuadrícula, o descártalo y voltea una carta.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Pon el {0} en tu cuadrícula.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Esta ronda ya está anotada.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>La ronda termina cuando todas las cartas están a la vista.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>La siguiente ronda se reparte después de Fin de ronda.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Esta ronda ha terminado.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Ya has volteado tus dos cartas.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Solo puedes jugar en tu propia cuadrícula.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Esa carta ya está boca arriba.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Primero voltea dos cartas de tu cuadrícula.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Primero coloca o descarta la carta de tu mano.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Primero roba una carta o toma el descarte.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>No hay cartas que robar.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>No hay ningún descarte que tomar.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Esa columna ya no está.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Una carta del descarte debe ir a tu cuadrícula.</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Esta ronda es la última</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Victoria por {0} puntos</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Victoria por un solo punto</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Mejor ronda: {0}, de {1}</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} voltea {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} toma el {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} roba una carta</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} descarta {1} y voltea {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} cambia {1} por {2}</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>Empieza {0}</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} retira una columna de {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} cierra: un último turno para los demás</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>Se barajan los descartes para formar un mazo nuevo</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} voltea el resto</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>La ronda es para {0}, con {1}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} cerró sin tener en solitario la suma más baja: {1} se dobla a {2}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Una sola ronda</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Un total de</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} rondas</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básicas</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>De la caja</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Nunca dobla</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Puede doblar</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Pareja más alta</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Sin fijar</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Rondas fijas</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Hasta {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Quien cierra puede doblar</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>Empieza la pareja más alta</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Puntos menos en el total</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>empieza en −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Esta ronda es la última y después gana el total más bajo. Entre rondas, la partida termina al momento.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Cartas en dos columnas te dan dos opciones de pareja.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>El mazo promete más que ese {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>El {0} completa tu columna de {0}.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>El {0} forma pareja, y un tercero retiraría la columna.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>El {0} en lugar de tu {1} baja tu suma en {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>El {0} es más bajo que la media de las cartas ocultas.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Quédate el {0}: el siguiente jugador retiraría con él una columna.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>El {0} no es una ganga, pero deja una carta oculta menos.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Voltear una carta promete más que quedarse el {0}.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>No hay prisa: así guardas tus cartas ocultas para después.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>Así la ronda sigue abierta: es pronto para cerrar.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>Así cierras mientras tu suma parece la más baja.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>Así cierras mientras vas ganando la partida.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>Así cierras la última ronda mientras tu total parece el más bajo.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Vas por detrás, pero esperar parece peor: cierra ya.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>Así tienes más opciones de ganar.</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Jugar contra bots</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Número de bots</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Nivel de los bots</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Reglas…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Primera partida guiada</translation>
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
        <translation>No se puede abrir esta repetición.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside no ha podido iniciarse.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Escanea para jugar con tu móvil</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Quitar un bot</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Añadir a alguien aquí…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Abrir a la red</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Invitar móviles…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Quitar a alguien</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Hacerlo igualmente</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Levantarse</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (mirando)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>Readmitir a {0}</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} deja la mesa hasta que lo permitas de nuevo.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>¿Quitar a este espectador?</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} deja la mesa. Durante una partida, un bot ocupa su lugar.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>¿Quitar a esta persona?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Añadir a alguien aquí</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Se comparte esta pantalla, que gira hacia quien tenga el turno.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un bot jugará por ti hasta que vuelvas a sentarte.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · mesa de {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} de {1} asientos</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Te están guardando el asiento</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Con código</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Llena</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Ocupar tu asiento</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>No tables yet</source>
        <translation>Aún no hay mesas</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Comprobar este equipo…</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Mesas en esta red</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Crea una y los demás te encontrarán.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Si alguien ya ha creado una, comprueba que la red sea la misma, y no una wifi de invitados ni una VPN. O usa Unirse por dirección.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Pantalla grande</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Seguir jugando aquí</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Unirse a ellos</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} también la aloja, con el mismo número de personas. Van por la jugada {1}, y tú por la {2}. Si te unes, tu versión sigue en tu pantalla de inicio.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Esta partida sigue en dos sitios</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The host’s disk may be full. Play goes on, and every move is saved as soon as that works again.</source>
        <translation>Puede que el disco del anfitrión esté lleno. Se sigue jugando, y todas las jugadas se guardarán en cuanto sea posible.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Esta partida no se está guardando</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Esperar más</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Que juegue un bot</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Seguir sin ellos</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>Esperando a {0}. Un bot ocupará su lugar en %n s.</numerusform>
            <numerusform>Esperando a {0}. Un bot ocupará su lugar en %n s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>La partida está en pausa hasta que vuelva alguien. Si todos siguen ahí, comprueba la red de este equipo.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>No hay invitados conectados</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Un navegador en {0} vería la mesa y el chat, pero ninguna mano.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} pide mirar.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Victorias a lo largo del tiempo</translation>
    </message>
</context>
</TS>
