<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>À propos de Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Version {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside est un logiciel libre sous licence MIT, fourni sans garantie. Il utilise Qt, PySide6, FFmpeg et python-zeroconf sous licence GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>il est illisible ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>il dépasse {0} Mo</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>ce n’est pas un son dans un format connu, comme WAV, MP3, Ogg ou FLAC</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>il dure plus de {0} secondes</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>il est muet</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>sa copie ne peut pas être enregistrée ({0})</translation>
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
        <translation>Bruits des cartes</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Aucun haut-parleur trouvé&#xa0;: seul le cadre orange signalera votre tour.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>il manque la bibliothèque audio de Qt sur cet ordinateur</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Choisir une sonnerie</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>Le fichier {0} ne peut pas servir de sonnerie&#xa0;: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Niveau des robots</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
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
        <translation>Votre message</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>Penchée</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>Détendue</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Balancement</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Coucou</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Sieste</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Danse</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Citron vert</translation>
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
        <translation>Brun</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menthe</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Pourpre</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Cheveux courts</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Longs cheveux bruns</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Chignon et lunettes</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Couettes</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Barbe et lunettes</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Longs cheveux blonds</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Barbe brune</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Posture</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Carillon</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Clochette</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harpe</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Oiseau</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Toc toc</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Aucune sonnerie</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Ha ha</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Ouah</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>Oh non</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Hourra</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Bonjour</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>Fermer la table&#xa0;?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Vous êtes l’hôte&#xa0;: la table et sa partie s’arrêtent pour tout le monde.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>Une partie enregistrée vous attend à l’accueil, avec les places et les cartes de chacun.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Nouvel hôte</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Passer le relais</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Ou laissez les autres continuer sur un autre ordinateur. Ils gardent leur main, les autres cartes cachées sont redistribuées et un robot joue à votre place.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Ou laissez la table aux autres, sur un autre ordinateur.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Cette table a un code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Chacun à la table le trouve dans l’onglet Table de son panneau latéral.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>Ce n’était pas le bon code.</translation>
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
        <translation>Invitation copiée</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>La table est sur plusieurs réseaux. Pour quelqu’un qui est loin, choisissez le réseau virtuel que vous partagez. Les adresses de Tailscale commencent par 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Détacher ou ancrer</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Show HUD</source>
        <translation>Afficher le HUD</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Votre main est dans le HUD, qui est fermé.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Pare-feu</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Tout va bien</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Connecté, à l’adresse {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Connecté à plusieurs réseaux, aux adresses {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Aucun routeur n’a donné d’adresse à cet ordinateur&#xa0;: il a choisi {0} lui-même.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Connecté à l’adresse {0}, et un VPN semble actif.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Cet ordinateur reçoit sa propre annonce de test. Seul un autre ordinateur peut confirmer qu’elle sort sur le réseau.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Cet ordinateur n’a pas reçu sa propre annonce de test&#xa0;: les listes de tables risquent de rester vides.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Impossible d’annoncer ou de chercher des tables ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Non vérifié, à cause du problème ci-dessus.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Tables qui répondent&#xa0;: {0}. Sur d’autres ordinateurs&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Tables qui répondent&#xa0;: {0}. Aucune n’est sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Aucune table n’a été détectée. C’est normal si personne n’en a créé.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Tables qui répondent&#xa0;: {0}. Annoncées, mais sans réponse&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>Le port {0} est libre.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>Le port {0} est utilisé par la table «&#xa0;{1}&#xa0;».</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>Le port {0} est utilisé par la page de Tableside pour téléphones.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Un autre programme utilise le port {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Le port {0} est inutilisable ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Aucun n’a été détecté, mais seul un administrateur peut tous les voir.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>Le pare-feu {0} est activé. Ses règles n’ont pas été lues.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Windows bloque les invités tant que Tableside n’est pas autorisé.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows considère ici un réseau comme public et y bloque les invités.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Ce réseau est celui d’une organisation, et Windows y bloque les invités.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Le pare-feu de Windows laisse les invités atteindre {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Les réglages et les parties peuvent être enregistrés dans {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>Rien ne peut être enregistré dans {0} ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>L’affichage fonctionne ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Il n’y a aucun écran où afficher une fenêtre.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Impossible d’ouvrir une fenêtre ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>Le son sort sur «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Aucun haut-parleur trouvé&#xa0;: la sonnerie de votre tour reste muette.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Impossible de charger le son ({0})&#xa0;: la sonnerie de votre tour reste muette.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>Le test a planté, ou ne s’est pas terminé.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Connectez-vous au même réseau Wi-Fi ou filaire que les autres. Il n’en faut aucun pour jouer contre des robots.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>C’est normal avec un câble entre deux ordinateurs. Sinon, reconnectez-vous au réseau.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>S’il manque des tables, désactivez le VPN ou faites-lui autoriser le réseau local.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Un invité qui rejoint par adresse a besoin de celle qui commence comme la sienne.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Ouvrez le port UDP 5353 dans le pare-feu de cet ordinateur et désactivez tout VPN.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Si Avahi est lancé, mettez disallow-other-stacks=no dans /etc/avahi/avahi-daemon.conf, puis redémarrez-le.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Fermez tout programme qui monopolise le port UDP 5353.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>Dans Réglages Système &gt; Confidentialité et sécurité &gt; Réseau local, activez Tableside ou le terminal qui le lance.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>En attendant, utilisez Rejoindre par adresse, avec l’adresse affichée dans la fenêtre de l’hôte.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>S’il manque une table, cliquez sur Actualiser à l’accueil, ou utilisez Rejoindre par adresse.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Si l’adresse échoue aussi, vérifiez le pare-feu de l’hôte. Un Wi-Fi invité ou d’hôtel peut isoler les ordinateurs&#xa0;: utilisez un autre réseau, ou le partage de connexion d’un téléphone.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>«&#xa0;{0}&#xa0;» à l’adresse {1}&#xa0;: son hôte devrait ouvrir le port TCP {2} dans son pare-feu.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Une table créée ici prendra un autre port, que les invités saisissent après l’adresse et qu’un pare-feu peut bloquer. Pour le choisir, lancez Tableside avec&#xa0;: tableside host --port NUMBER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>La page pour téléphones prendra un autre port, qu’un pare-feu peut bloquer.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Si les invités ne peuvent pas trouver ou rejoindre votre table, exécutez&#xa0;: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Si les invités ne peuvent pas trouver ou rejoindre votre table, ouvrez les ports TCP {0} et {1} et le port UDP 5353.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Si vous faites confiance au réseau, passez-le en Privé dans Paramètres &gt; Réseau et Internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Pour créer une table, cochez Tableside (ou Python) dans Sécurité Windows &gt; Pare-feu et protection du réseau &gt; Autoriser une application via le pare-feu.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Rien à changer pour rejoindre une table. Pour en créer une, demandez à un administrateur d’autoriser {0} dans le profil de domaine du pare-feu, ou les ports TCP {1} et {2} et le port UDP 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Pour créer une table, autorisez Tableside (ou Python) dans Réglages Système &gt; Réseau &gt; Coupe-feu &gt; Options, et ne bloquez pas toutes les connexions entrantes.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Libérez de la place sur le disque, corrigez les droits du dossier ou indiquez un autre dossier dans TABLESIDE_HOME.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Lancez Tableside depuis un bureau graphique. Pour créer une table sans fenêtre, exécutez&#xa0;: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Lancez Tableside depuis un bureau graphique, avec les bibliothèques X11 de Qt installées. Celle qui manque le plus souvent est libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Branchez un haut-parleur ou un casque, puis choisissez-le dans les réglages audio du système. On peut jouer sans le son.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Installez libpulse0 et libva-drm2. On peut jouer sans le son.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Réinstallez Tableside.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Vérifier cet ordinateur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Copier le rapport</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Cela prend quelques secondes.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Problèmes trouvés&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Aucun problème trouvé.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>Le rapport a été copié.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside a rencontré une erreur interne. Les détails sont dans {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis toujours</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Sans les parties en solo contre des robots</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Écourter cette partie ?</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Écourter</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Écourter…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Treillis marine</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Rayons rouges</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Vagues bleues</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Pois prune</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Dealer</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Cela semble être votre meilleur coup.</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Donner une place</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Donner la place</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Qui attend</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Quelle place</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>Le robot s’en va, et la personne reprend aussitôt ses cartes.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Avances</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>Une avance suit son joueur de partie en partie. Tout le monde la voit.</translation>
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
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>{0} (bot)</source>
        <translation>{0} (robot)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victoires</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Matchs gagnés</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Face-à-face</translation>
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
        <translation>Classement</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Enregistrée sous {0}</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Fichiers écartés</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Nouvelles parties : {0}. Déjà présentes : {1}.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>Cette partie…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>Toutes les parties affichées…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Pas encore de partie. Toutes celles que vous jouez jusqu’au bout sont gardées ici.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Parties : {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>Exporter cette partie</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>Exporter toutes les parties affichées</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>Sa rediffusion disparaît, et elle ne compte plus dans les résultats de personne.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Cela n’a pas fonctionné&#xa0;: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Ces fichiers ont été écartés :</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Une série est une suite de victoires. Dans chaque jeu, le score le plus bas est le meilleur.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>Une partie compte si l’un des deux l’a gagnée. Les partenaires ne sont pas des adversaires.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Un match figure ici dès qu’il a un champion.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Le plus de victoires : {0}, avec {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Avances…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Équipes…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Donner une place…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Écourter…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Abandonner la partie…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Abandonner la partie</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} joue avec</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Le résultat compte comme un autre.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Pour finir bientôt, avec un vainqueur, choisissez Écourter.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Personne ne gagne. Chacun garde sa place pour la suivante.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Place de {0} (a quitté la table)</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Place de {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} attendent une place.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} attend une place.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Créer une table</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Ouvrir la table</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Aucun&#xa0;: ouverte à tout ce réseau</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Code pour les invités, d’au moins {0} caractères</translation>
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
        <translation>Continuer ici</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Continuer en solo</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>L’hôte n’est plus là</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Attendez son retour, ou reprenez la partie sur cet ordinateur. Les autres suivront automatiquement et garderont leur main. Toutes les autres cartes cachées seront redistribuées.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Hébergez la table sur cet ordinateur, et les autres suivront.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Ordinateurs déjà là&#xa0;: {0}. Il en faut {1} pour continuer.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Rassemblement des autres…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>C’est peut-être votre Wi-Fi qui est coupé, et la partie continue sans vous. Si vous continuez en solo, des robots jouent pour les autres jusqu’à ce qu’ils vous rejoignent.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Personne d’autre n’est joignable</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Seuls {0} ordinateurs sur {1} sont là. Les autres jouent peut-être sans vous. Si vous continuez, des robots jouent pour eux jusqu’à leur retour.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Trop peu sont joignables</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} reprend la partie. Vous suivrez automatiquement.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Les autres ont vu la partie plus loin que vous&#xa0;: c’est à l’un d’eux de la reprendre.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>{0} est maintenant l’hôte</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>La partie reprend au coup {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>Les cartes visibles, les scores et les mains de ceux qui ont suivi sont inchangés. Toutes les autres cartes cachées ont été redistribuées.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Cette partie n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Autoriser les conseils</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Spectateurs&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Adresse&#xa0;: {0}
Code&#xa0;: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Adresse&#xa0;: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Cette table n’est pas sur le réseau.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Arrêter ce match ?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Arrêter le match</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n seconde par tour</numerusform>
            <numerusform>%n secondes par tour</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Renvoyer ces personnes ?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Changer les règles</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Tout le monde ne le verra pas.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Continuer</translation>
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
        <translation>Voir ma main</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Avancer jusqu’à mon tour</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Placer le HUD en haut à droite</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Placer le HUD sous ma place</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Venez jouer ! Collez ceci dans Tableside, sous Rejoindre par adresse :</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Inviter des mobiles</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>L’afficher sur la table entre les parties</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>Les cartes d’un mobile ne sont pas chiffrées sur le Wi-Fi : quiconque l’écoute peut les lire.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Retirer l’invitation</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Pour tous</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Place de {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>Sur le réseau de {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Cet ordinateur n’est sur aucun réseau : aucun mobile ne peut le joindre.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Rejoignez le même Wi-Fi que cet ordinateur et visez le code avec l’appareil photo.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} a retrouvé sa place.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Ce code donne à un seul mobile la place et les cartes de {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Pour regarder sur une télé, tapez {0} dans son navigateur.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Rejoindre par adresse</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Collez une invitation ou saisissez une adresse. L’hôte trouve les deux dans l’onglet Table de son panneau latéral.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Une invitation à {0}, avec son code.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Une invitation à {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Ce n’est ni une invitation ni une adresse.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>De haut en bas&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Donner une place…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>On peut reprendre maintenant les cartes d’un robot, ou attendre la prochaine partie.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Ceux qui attendent joueront la prochaine partie, s’il y a de la place.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Annuler le départ</translation>
    </message>
    <message>
        <source>Clear Table</source>
        <translation>Ranger</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>indisponible</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Annuler</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nouveau match</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Une très longue partie : environ {0} à {1} joueurs.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Environ {0} à {1} joueurs.</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} heures</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} minutes</translation>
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
        <translation>Moyen</translation>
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
        <translation>{0} et {1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0} et {1}</translation>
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
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Historique et rediffusions</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Créer une table</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Sur grand écran</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Rejoindre par adresse</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Chez {0}</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Une table de jeu pour tout votre réseau</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Opening {0}…</source>
        <translation>Ouverture de {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Connexion à {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Votre première partie</translation>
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
        <translation>Un robot jouera à votre place jusqu’à votre retour à cette table.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Quitter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Premier à {0} points</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Premier à gagner</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Premier à {0} victoires</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Match en {0} parties</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Pas de match</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Victoires requises</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Nombre de parties</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Points requis</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Ce jeu ne donne pas de points de match : le match est désactivé.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>Le match en cours s’arrête sans champion, et ses scores sont effacés.</translation>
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
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Joueur</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Fermer la rediffusion</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Créer une table…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Sur grand écran</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Rejoindre par adresse…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historique…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Soirée</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Plein jour</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Toujours afficher les sommes</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>Déplacer le HUD</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>Ancrer le HUD</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Rétablir la disposition</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Toute la table</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Menu du joueur…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Avertir avant une défausse hâtive</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>Partie guidée de {0}</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Vérifier cet ordinateur…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>À propos de Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>La partie est en pause</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partie reprend</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>Distribution dans trois secondes</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} s’assoit</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} a perdu la connexion</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} est de retour</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} s’en va&#xa0;; un robot prend sa place</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} s’en va</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} regarde</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} reprend un coup</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>Temps écoulé pour {0}</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>L’hôte a choisi d’écourter la partie</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} a pris le relais, et les cartes cachées ont été redistribuées</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Non battu</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Position préparée&#xa0;: les cartes n’ont pas été battues</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>L’hôte a abandonné la partie</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Avancer jusqu’à mon tour</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} demande à regarder.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Spectateurs&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>En attente de {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>L’hôte ne vous a pas laissé regarder.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>En attente de la réponse de l’hôte…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Vous avez quitté la table.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Cette table est maintenant ouverte dans un autre onglet.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>La partie a un nouvel hôte. Demandez-lui le code de votre place.</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un robot jouera pour vous jusqu’à ce que vous repreniez votre place.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Se lever</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Règles enregistrées</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Avances à {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>Le robot s’en va, et {0} reprend aussitôt ses cartes.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>Donner une place à {0}</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Laisser un robot jouer pour {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>Écourter</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Abandonner la partie</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Demander à regarder</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>Télé</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Pour jouer, scannez le code sur l’écran de l’hôte. D’ici, vous ne pouvez que regarder.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>La table ne répond pas. Vérifiez que vous êtes sur le Wi-Fi de l’hôte et coupez les données mobiles. Si la partie a un nouvel hôte, demandez-lui le code de votre place.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>La table est là, mais ce navigateur ne peut pas s’y connecter. Désactivez le relais privé ou le VPN, ou essayez un autre navigateur.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Revenir à la table</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Votre message</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sonnerie</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Bruits des cartes</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Sons des grands moments</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>De haut en bas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Jeu et robots</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Donner une place</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Les partenaires se font face : un nouveau partenaire change donc de place.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Tirer au sort</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Vu par {0}</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rediffusion</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>De haut en bas</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}&#xa0;: {1}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>a changé</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Main&#xa0;: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>cible possible</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>choisie</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Coup {0} sur {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Menu du joueur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Posture</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sonnerie</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Vous regardez</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>Au tour de {0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Main de {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>La connexion est coupée. Tableside recherche la table.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Distribution…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Vous jouerez la prochaine partie, ou l’hôte vous donne la place d’un robot.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Tout le monde sauf {0}, ne regardez pas.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>La partie va commencer. Chacun peut annuler.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Choisissez « S’asseoir » pour jouer.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Appuyez sur Commencer quand tout le monde est là.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>En équipes, il faut un nombre pair de joueurs, au moins quatre.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Attendez les autres ou ajoutez un robot.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>En attente d’autres joueurs.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>puis vous</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>puis {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>À tout le monde de jouer</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>En attente de {0}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}&#xa0;: {1}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The table refused that ({0}).</source>
        <translation>La table a refusé ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>Aucune table nommée «&#xa0;{0}&#xa0;» sur ce réseau.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Plusieurs tables s’appellent «&#xa0;{0}&#xa0;». Choisissez-en une ci-dessous.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Aucune table n’est ouverte à l’adresse {0}. Elle vient peut-être de fermer.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} ne répond pas. L’ordinateur est peut-être éteint, ou derrière un pare-feu.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>{0} est injoignable depuis ce réseau.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Aucun ordinateur ne s’appelle {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>Ce qui répond à l’adresse {0} n’est pas une table Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>Ce qui répond à l’adresse {0} n’est pas la table de la liste.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>La table utilise Tableside {0} (protocole {1}) et vous avez {2} (protocole {3}). Mettez Tableside à jour.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>La table utilise Tableside {0} (protocole {1}) et vous avez {2} (protocole {3}). Demandez à l’hôte de faire la mise à jour.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>Cette table joue à «&#xa0;{0}&#xa0;», qui demande une version plus récente de Tableside.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>Impossible d’ouvrir la table au réseau&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Impossible d’inviter des mobiles : {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Cette table n’apparaîtra pas dans les listes ({0}). On peut la rejoindre par adresse.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside ne peut pas chercher de tables ({0}). Vous pouvez en rejoindre une par adresse.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>L’hôte a enregistré la partie pour la reprendre plus tard.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Cette partie n’est pas enregistrée ({0}). Le jeu continue.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>La partie est de nouveau enregistrée.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>La partie enregistrée est endommagée après le coup {0} et reprend de là.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Une autre version de cette partie continue. La vôtre, au coup {0}, est à l’accueil.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Un invité a vu la fin de cette partie. Votre sauvegarde reste à l’accueil.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} a besoin d’un Tableside plus récent pour jouer avec {1}.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Ces personnes auraient besoin d’un Tableside plus récent pour cela : {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} peut jouer, mais il lui faut un Tableside plus récent pour voir les matchs, les avances et les parties écourtées.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Ces joueurs ont un ancien Tableside : {0}. Ils peuvent jouer, mais il ne leur montrera pas cela. Dites-le-leur.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>En équipes, il faut un nombre pair de joueurs, au moins quatre. Cette table en a {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Ce jeu ne donne pas de points de match. Un match aux points en demande un autre.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Cette partie se termine déjà.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} n’attend pas de place.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Aucun robot de la table n’occupe cette place.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Les robots ne se pressent que si vous êtes la seule personne ici.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Personne n’est sur ce tabouret.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>La table ne peut pas jouer avec ces règles ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Ce nom a plusieurs places à cette table, comme « {0} » et « {1} ».</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>Impossible d’ouvrir la table&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Les parties enregistrées sont illisibles ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>La connexion à la table a été perdue.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Vous avez quitté la table, car elle a envoyé des données incohérentes ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Vous avez quitté la table, car elle a envoyé trop de données d’un coup.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Cette table a un code.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Ce n’est pas le code de cette table.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Cette table n’a pas de code&#xa0;: ce n’est peut-être pas celle que vous cherchez.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Il y a eu trop de codes erronés. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>La table change d’hôte. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>La table a coupé la connexion&#xa0;: trop de demandes.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Une partie est en cours. Vous pourrez vous asseoir à la fin.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nom compte de 1 à {0} caractères.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>Il faut être {0} pour jouer. Attendez quelqu’un ou ajoutez un robot.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Ce jeu n’a que {0} places.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Aucune partie n’est en cours.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Ce n’est pas encore votre tour.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>L’hôte a libéré votre place à la table.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Vous avez pris place à cette table depuis un autre endroit.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Ce tabouret est déjà pris.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Vous ne faites que regarder.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Vous regardez.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Seules {0} personnes peuvent regarder.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>On ne peut plus annuler après avoir vu une nouvelle carte.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>C’est trop d’un coup. Patientez un instant.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Pas encore. Suivez le guide dans le HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Affichez d’abord votre main dans le HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Vos réglages étaient illisibles et repartent de zéro. L’ancien fichier est {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Impossible d’enregistrer vos réglages dans {0}.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Impossible de revoir cette partie ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0} gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} gagnent ex æquo&#xa0;!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} remporte le match&#xa0;!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} remportent le match&#xa0;!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Égalité, le match continue</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Après la partie {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Plus long tour&#xa0;: {0} cartes, par {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>La partie a été écourtée</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>avance {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Cela a aussi réglé « {0} » sur « {1} ».</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>version antérieure, coup {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>avant la partie {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>partie {0} en cours</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Parties à reprendre</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Un nom compte de 1 à {0} caractères.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Un jeu peut avoir {0} ensembles de règles enregistrés. Supprimez-en un d’abord.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Enregistrer ces règles</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Nom de ces règles</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Supprimer ces règles</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>« {0} » sera supprimé. La table garde ses règles actuelles.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Graphique des totaux</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de scores</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>L’or indique qui a gagné chaque manche.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Aucune manche n’est encore notée.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>La partie a continué sans vous</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>{0} est maintenant l’hôte de «&#xa0;{1}&#xa0;». Un robot joue pour vous jusqu’à ce que vous repreniez votre place.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Votre version de la partie reste à l’accueil.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Quelle est votre place ?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Plusieurs personnes de votre nom se sont assises à cette table depuis cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Tabouret {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Vous aurez votre tabouret préféré chaque fois qu’il est libre.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Vous changerez de place après cette partie, pour garder l’ordre du jeu.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Choisissez un tabouret libre pour y aller aussitôt.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absence</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>avec {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>a la main</translation>
    </message>
    <message>
        <source>next</source>
        <translation>joue ensuite</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>dernier tour&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Tabouret {0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partenaire</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>victoires&#xa0;: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>dans le match&#xa0;: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>avance&#xa0;: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>HUD ouvert</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD fermé</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>vous, l’hôte</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>host</source>
        <translation>hôte</translation>
    </message>
    <message>
        <source>bot · {0}</source>
        <translation>robot · {0}</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>S’asseoir ici</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu du joueur</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Niveau ou retrait</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Aller de carte en carte</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Choisir une carte, la poser ou appuyer sur un bouton</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Choisir cette carte de votre main</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Prochain endroit où le coup peut continuer</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Parcourir votre main</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Parcourir vos cartes sur la table</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Parcourir le centre de la table</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Parcourir les joueurs</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Consulter une défausse</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Faire dire au lecteur d’écran quoi faire</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Reposer la carte et revenir à la table</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Entre la table, les panneaux et les boutons</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Commencer / Compter / Finir la manche</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu du joueur</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Avancer jusqu’à mon tour</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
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
        <translation>Bienvenue&#xa0;! Pour gagner, videz votre stock, sur le tapis doré. Cliquez sur son 1, puis sur la pile marquée.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>Les piles montent de 1 à 12. Posez le 2 de votre main.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Vous pouvez aussi faire glisser une carte. Posez votre 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Le 4 de votre stock peut maintenant être posé.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Vous n’avez pas de 5, mais un Joker remplace tout nombre. Posez-le.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>La voie est libre pour le 6 de votre stock.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Plus rien ne va. Défaussez le 9 pour finir votre tour. Il resservira.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Votre main est de nouveau pleine. Posez Don&#xa0;: votre tour finit, mais les autres stocks gagnent une carte.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Cap sur la dernière carte du stock. Posez le 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>Sans joker remplace le 8, et seul un vrai 9 peut suivre.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Un 9 vous attend dans votre défausse. Posez-le.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Posez la dernière carte du stock pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Videz votre stock</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Votre stock est la pile sur le tapis doré. Seule sa carte du dessus est visible. Le premier à vider son stock gagne.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Montez de 1 à 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>Les quatre piles du centre sont à tout le monde. Chacune commence à 1 et monte de un en un. À 12, elle est retirée et sa place se libère.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Votre main est complétée à cinq cartes. Posez-en autant que vous voulez, depuis la main, le stock ou le dessus de vos quatre défausses&#xa0;: choisissez une carte puis une pile, ou faites-la glisser. Si vous posez toute votre main, vous en recevez cinq autres.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Défaussez pour finir</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Finissez votre tour en mettant une carte de votre main sur l’une de vos défausses, dans n’importe quel ordre. Vous pouvez consulter toutes les défausses.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Joker et Sans joker</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Toute carte action remplace le nombre qu’attend une pile. Un Joker ne fait rien de plus. Sur Sans joker, seul le vrai nombre suivant peut être posé.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Retour et Don</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Poser l’une ou l’autre finit votre tour. Retour inverse le sens du jeu. Don glisse une carte de plus sous chacun des autres stocks. Défaussées, elles ne font rien.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Gardez vos Jokers pour atteindre la carte de votre stock. Défaussez en suites descendantes ou par paires, pour les reprendre dans l’ordre. Avant de poser, regardez le stock du joueur suivant et arrêtez-vous à temps.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Videz votre stock avant les autres, sur quatre piles communes.</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n en main</numerusform>
            <numerusform>%n en main</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>La carte de votre stock peut encore être posée, et défausser finit votre tour.</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>Les cartes retirées sont rebattues en une nouvelle pioche</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Un dernier tour chacun, et le plus petit stock gagne</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n restante</numerusform>
            <numerusform>%n restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Victoire avec {0} cartes d’écart</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Victoire à une carte près</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} pose {1} des piles de {2}</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>Sans joker</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Don</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Cartes retirées</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Pile {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Stock de {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Défausse {1} de {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>pioche</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>retirées</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>complète</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>attend {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>{0} seul</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Derniers tours</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} joue.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Votre dernier tour, et le plus petit stock gagne.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Choisissez une de vos cartes, ou une pile de votre partenaire.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Choisissez une carte de votre main, de votre stock ou d’une défausse.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Posez la carte {0} sur une pile, ou défaussez-la pour finir votre tour.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Posez la carte {0} sur une pile marquée.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>La carte {0} ne va sur aucune pile. La défausser finit votre tour.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>La carte {0} ne va encore nulle part. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Choisissez d’abord l’une de vos cartes.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Cette pile est vide. Choisissez d’abord une carte.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Une carte du stock ne va que sur une pile du centre.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Une carte défaussée ne va que sur une pile du centre.</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Cela semble être votre meilleur coup.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>C’est la dernière carte de votre stock&#xa0;: posez-la pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>La carte de votre stock peut être posée, et chacune vous rapproche de la victoire.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Cela ouvre la voie à la carte {0} de votre stock.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Posez d’abord celle-ci, et plus tard la carte {0} de votre stock.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Don allonge d’autres stocks et vous évite de défausser.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Retour finit votre tour sans défausser.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Vous pouvez poser toute votre main et recevoir cinq nouvelles cartes.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Vous pouvez monter cette pile au-delà du {0} du joueur suivant.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Après Sans joker, cette pile n’accepte qu’un vrai {0}.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Cela rapproche une pile du {0} de votre stock.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Cela fait de la place dans votre main pour une nouvelle carte.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Cela dégage la carte {0} de votre défausse.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Cela fait de la place sur vos défausses.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Défaussez, plutôt que d’ouvrir la voie au {0} du joueur suivant.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Sur une défausse vide, cette carte ne recouvre rien.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Sur une autre carte {0}, celle-ci ne cache rien de nouveau.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Avec le {0} sur le {1}, vous les reprendrez dans l’ordre.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>C’est en défaussant ici la carte {0} que vos cartes seront le mieux placées.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>La carte du stock de votre partenaire peut être posée, et elle compte autant que la vôtre.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Cela ouvre la voie à la carte {0} du stock de votre partenaire.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Posez d’abord celle-ci, et plus tard la carte {0} du stock de votre partenaire.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Cela rapproche une pile du {0} du stock de votre partenaire.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Cela dégage la carte {0} de la défausse de votre partenaire.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Cela fait de la place sur les défausses de votre partenaire.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>C’est la dernière carte de stock de votre équipe&#xa0;: posez-la pour gagner&#xa0;!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Don allonge les stocks adverses et épargne celui de votre partenaire.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Vous pouvez monter cette pile au-delà du {0} de vos adversaires.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Défaussez, plutôt que d’ouvrir la voie au {0} de vos adversaires.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Le plus petit stock va gagner, et Don en allonge d’autres.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Plus aucune carte de stock n’est à portée&#xa0;: terminez votre dernier tour.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Cette pile attend un {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>Les cartes vont sur une pile du centre ou sur vos défausses.</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} pose {1} du stock</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} pose {1} de la défausse</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} pose {1}</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} défausse {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Une pile atteint 12 et est retirée</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} distribue</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} inverse le sens du jeu</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Don&#xa0;: une carte de stock en plus pour {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Don&#xa0;: une carte de stock en plus pour tous sauf {0}</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Un nouveau paquet est battu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Le Don vise</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Piles finies</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Stocks de {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>De base</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>De la boîte</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>Les trois suivants</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Toutes les actions</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Restent de côté</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Sont rebattues</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Par équipes</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Classique seul</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Pas dans ce paquet</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Paquet classique</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Le Don vise les trois suivants</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Les piles finies sont rebattues</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>À {0} joueurs, comptez environ {1}. Si Don ne touche que les trois suivants, environ {2}.</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Cartes de stock en moins</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 carte</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} cartes</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>Ce tour s’achève, puis chacun des autres en joue un dernier.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>L’équipe qui a le moins de cartes de stock gagne alors.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Le plus petit stock gagne alors.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Choisir la règle courte</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Bienvenue&#xa0;! La plus petite somme gagne, et cette manche est bien entamée. Cliquez sur le −2 de la défausse, puis sur votre 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Cette défausse ne vous aide pas. Cliquez plutôt sur la pioche.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Un 8&#xa0;! Trois cartes égales dans une colonne disparaissent. Placez-le sous vos 8.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Cette colonne ne compte plus. Piochez encore.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Un 12, c’est trop. Cliquez sur la défausse pour le jeter, puis retournez la carte marquée.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Compter montre la somme de chacun à tout moment. Essayez, puis piochez.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Mettez le 0 sur votre dernière carte cachée. Vous fermez la manche&#xa0;: les autres jouent encore un tour.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Cliquez sur Finir la manche pour compter. Une vraie partie dure jusqu’à ce que quelqu’un ait 100.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Gardez une somme basse</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Vous avez douze cartes, de −2 à 12, en quatre colonnes. Elles sont face cachée, même pour vous. Pour commencer, chacun en retourne deux.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Piochez ou prenez la défausse</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>À votre tour, choisissez la pioche ou la défausse, puis une carte de votre grille pour l’échanger. L’ancienne va face visible sur la défausse.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Ou jetez-la</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Si la carte piochée ne vous plaît pas, mettez-la sur la défausse et retournez l’une de vos cartes cachées. Une carte prise dans la défausse doit être placée.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Trois dans une colonne</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Trois cartes égales et visibles dans une colonne quittent votre grille et ne comptent plus, même négatives. Les lignes ne partent jamais.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>Fermer la manche</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Le premier à n’avoir plus de carte cachée ferme la manche, et les autres jouent un dernier tour. Tout est alors retourné et additionné. Avec les règles De la boîte, celui qui ferme sans être strictement le plus bas double son score s’il est positif.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Compter, Finir la manche et Commencer</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Compter montre la somme des cartes visibles de chacun. Finir la manche note les scores, et Commencer redistribue. Dès qu’un total atteint 100, ou l’objectif de votre table, le total le plus bas gagne.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Une carte cachée vaut environ 5&#xa0;: l’échanger contre un 4 rapporte peu. Mettez les cartes égales dans la même colonne. Attention à ce que vous défaussez&#xa0;: le suivant en a peut-être besoin. Ne fermez qu’avec une bonne avance.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Échangez et retournez douze cartes pour la plus petite somme.</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>total {0}</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>marque {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>visible {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Manche {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Placez le {0} dans votre grille, ou choisissez-le à nouveau pour le laisser.</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Manche {0}&#xa0;: {1}.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Carte piochée par {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, colonne {1}, ligne {2}</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Manche {0} sur {1}</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Toutes les cartes sont visibles. Finir la manche ajoute les scores aux totaux.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>Les scores sont notés. Commencer distribue la manche suivante.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Les autres retournent leurs deux cartes.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} joue.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Retournez deux cartes de votre grille, au choix.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Votre dernier tour&#xa0;! Piochez ou prenez la défausse.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Piochez une carte ou prenez la défausse.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>Le {0} sera défaussé. Retournez maintenant une carte cachée.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Placez le {0} dans votre grille, ou défaussez-le et retournez une carte.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Placez le {0} dans votre grille.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Cette manche est déjà notée.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>La manche finit quand toutes les cartes sont visibles.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>La manche suivante est distribuée après Finir la manche.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Cette manche est terminée.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Vous avez déjà retourné vos deux cartes.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Vous ne pouvez jouer que dans votre grille.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Cette carte est déjà visible.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Retournez d’abord deux cartes de votre grille.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Placez ou défaussez d’abord la carte en main.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Piochez d’abord, ou prenez la défausse.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Il n’y a aucune carte à piocher.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>La défausse est vide.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Cette colonne a disparu.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Une carte de la défausse doit aller dans votre grille.</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Cette manche est la dernière</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Victoire avec {0} points d’écart</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Victoire à un point près</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Meilleure manche&#xa0;: {0}, par {1}</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} retourne {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} prend le {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} pioche une carte</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} défausse {1} et retourne {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} remplace {1} par {2}</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0} commence</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} retire une colonne de {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} ferme la manche&#xa0;: un dernier tour pour les autres</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>La défausse est battue pour former une nouvelle pioche</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} retourne le reste</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>La manche revient à {0}, avec {1}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} a fermé sans avoir strictement le plus bas score&#xa0;: {1} devient {2}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Une seule manche</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Un total de</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} manches</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>De base</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>De la boîte</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Ne double jamais</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Peut doubler</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Plus forte paire</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Manches fixées</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Jusqu’à {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Qui ferme peut doubler</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>La plus forte paire commence</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Points en moins au total</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>part de −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Cette manche est la dernière, puis le plus petit total gagne. Entre deux manches, la partie s’arrête aussitôt.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Des cartes dans deux colonnes vous donnent deux chances de faire une paire.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>La pioche promet mieux que ce {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>Le {0} complète votre colonne de {0}.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>Le {0} forme une paire, et un troisième retirerait la colonne.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>Le {0} à la place de votre {1} baisse votre somme de {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>Le {0} est plus bas que la moyenne des cartes cachées.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Gardez le {0}&#xa0;: il permettrait au joueur suivant de retirer une colonne.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>Le {0} n’est pas une aubaine, mais cela fait une carte cachée de moins.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Retourner une carte promet mieux que garder le {0}.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Rien ne presse&#xa0;: vous gardez ainsi vos cartes cachées pour plus tard.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>La manche reste ainsi ouverte&#xa0;: il est trop tôt pour fermer.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>Vous fermez ainsi la manche tant que votre somme semble la plus basse.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>Vous fermez ainsi la manche tant que vous menez la partie.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>Vous fermez ainsi la dernière manche tant que votre total semble le plus bas.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Vous êtes derrière, mais attendre semble pire&#xa0;: fermez maintenant.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>C’est votre meilleure chance de gagner.</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Jouer contre des robots</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Nombre de robots</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Niveau des robots</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Règles…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Première partie guidée</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 robot</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>{0} robots</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>Impossible d’ouvrir cette rediffusion.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside n’a pas pu démarrer.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Scannez pour jouer sur mobile</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Retirer un robot</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Ajouter quelqu’un ici…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Ouvrir au réseau</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Inviter des mobiles…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Retirer quelqu’un</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Vous confirmez&#xa0;?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Se lever</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (regarde)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>Réadmettre {0}</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} quitte la table, jusqu’à ce que vous l’admettiez de nouveau.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Retirer ce spectateur ?</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} quitte la table. En cours de partie, un robot prend sa place.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Retirer cette personne&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Ajouter quelqu’un ici</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>S’asseoir</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Vous partagez cet écran, qui se tourne vers chacun à son tour.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Un robot jouera pour vous jusqu’à ce que vous repreniez votre place.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · chez {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} sur {1} places</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Votre place vous est gardée</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Code requis</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complète</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>No tables yet</source>
        <translation>Pas encore de table</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Vérifier cet ordinateur…</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Tables sur ce réseau</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Créez-en une, et les autres vous trouveront.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Si une table est déjà ouverte, vérifiez que vous êtes sur le même réseau, sans Wi-Fi invité ni VPN. Ou utilisez Rejoindre par adresse.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>Grand écran</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>Rester ici</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Les rejoindre</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} l’héberge aussi, avec autant de personnes. Ils en sont au coup {1}, et vous au coup {2}. Si vous les rejoignez, votre version reste à l’accueil.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Cette partie continue à deux endroits</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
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
        <translation>Le disque de l’hôte est peut-être plein. Le jeu continue, et chaque coup sera enregistré dès que possible.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Cette partie n’est pas enregistrée</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Attendre encore</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Laisser jouer un robot</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Continuer sans eux</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>On attend {0}. Un robot prendra sa place dans %n s.</numerusform>
            <numerusform>On attend {0}. Un robot prendra sa place dans %n s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>La partie est en pause jusqu’au retour de l’un d’eux. S’ils sont tous encore là, vérifiez le réseau de cet ordinateur.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Aucun invité n’est connecté</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Un navigateur à l’adresse {0} verrait la table et la discussion, mais aucune main.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} demande à regarder.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Victoires au fil du temps</translation>
    </message>
</context>
</TS>
