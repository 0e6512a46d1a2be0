<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Sobre o Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>Versão {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>O Tableside é software livre sob a licença MIT e não tem garantia. Ele usa Qt, PySide6, FFmpeg e python-zeroconf sob a GNU LGPL.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>não é possível lê-lo ({0})</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>ele tem mais de {0} MB</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>ele dura mais de {0} segundos</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>não é um som em formato conhecido, como WAV, MP3, Ogg ou FLAC</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>ele não tem som</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>não é possível salvar a cópia ({0})</translation>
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
        <translation>Sons das cartas</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>Nenhum alto-falante foi encontrado, então só a borda laranja indicará sua vez.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Ouvir</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Escolher arquivo…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>falta a biblioteca de som do Qt neste computador</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>Escolher um toque</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>O arquivo {0} não pode ser seu toque: {1}.</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>Níveis dos bots</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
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
        <translation>Diga algo</translation>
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
        <translation>Firme</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>De olho</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>À vontade</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>Aceno</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>Cochilo</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>Dança</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Verde-limão</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Anil</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrom</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Menta</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>Cabelo curto</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>Cabelo longo escuro</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>Cachos</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>Coque e óculos</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>Maria-chiquinha</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>Barba e óculos</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>Cabelo longo loiro</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>Barba escura</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Visual</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>Carrilhão</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Sineta</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>Marimba</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>Harpa</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pássaro</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>Batida</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>Sem toque</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Boa jogada</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>Haha</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Uau</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>Ah, não</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>Oba</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>Olá</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>Fechar a mesa?</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>Você é o anfitrião, então a mesa e a partida acabam para todos.</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>Fechar mesa</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>Salvar e fechar</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>A partida salva fica no seu lobby, com o lugar e as cartas de cada um.</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>Encerrar partida</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Novo anfitrião</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>Transferir</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>Ou deixe os outros continuarem em outro computador. Eles mantêm as mãos, as demais cartas ocultas são redistribuídas e um bot joga por você.</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>Ou deixe a mesa com os outros, em outro computador.</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>Esta mesa tem um código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>Quem está na mesa o encontra na aba Mesa do painel lateral.</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>O código não é esse.</translation>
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
        <translation>Convite copiado</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>Copiar convite</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>A mesa está em várias redes. Para quem está longe, escolha a rede virtual que vocês compartilham. Os endereços do Tailscale começam com 100.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>Soltar ou encaixar</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Show HUD</source>
        <translation>Mostrar HUD</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>Sua mão está no HUD, que está fechado.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Descoberta</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Mesas</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Celulares</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>Firewall</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Salvamento</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Tudo certo</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>Bom saber</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>Conectado, em {0}.</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>Conectado a várias redes, em {0}.</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Este computador não está em nenhuma rede.</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>Nenhum roteador deu um endereço a este computador, então ele mesmo escolheu {0}.</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>Conectado em {0}, e parece haver uma VPN ativa.</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>Este computador ouve o próprio anúncio de teste. Só outro computador pode confirmar que ele chega à rede.</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>Este computador não ouviu o próprio anúncio de teste, então os lobbies podem ficar vazios.</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>Não é possível anunciar nem procurar mesas ({0}).</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>Não testado, por causa do problema acima.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>Mesas que respondem: {0}. Em outros computadores: {1}.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>Mesas que respondem: {0}. Nenhuma está em outro computador.</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>Nenhuma mesa foi detectada. Isso é normal se ninguém abriu uma.</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>Mesas que respondem: {0}. Anunciadas, mas sem resposta: {1}.</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>A porta {0} está livre.</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>A porta {0} está em uso pela mesa “{1}”.</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>A porta {0} está em uso pela página do Tableside para celulares.</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>Outro programa está usando a porta {0}.</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>Não é possível usar a porta {0} ({1}).</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>Nenhum foi visto, mas só um administrador pode ver todos.</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>O firewall {0} está ativo. As regras dele não foram lidas.</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>O Windows bloqueia os convidados até que o Tableside seja permitido.</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>O Windows trata uma das redes como pública e bloqueia os convidados nela.</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>Esta é a rede de uma organização, e o Windows bloqueia os convidados nela.</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>O firewall do Windows deixa os convidados acessarem {0}.</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>Configurações e partidas podem ser salvas em {0}.</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>Não é possível salvar nada em {0} ({1}).</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>A tela funciona ({0}).</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>Não há tela para mostrar uma janela.</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>Não é possível abrir uma janela ({0}).</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>O som sai por “{0}”.</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>Nenhum alto-falante foi encontrado, então o toque da vez fica mudo.</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>Não é possível carregar o som ({0}), então o toque da vez fica mudo.</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>O teste travou ou não terminou.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>Entre no mesmo Wi-Fi ou rede cabeada que os outros. Para jogar contra bots, não precisa.</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>Isso é normal com um cabo entre dois computadores. Caso contrário, conecte-se à rede de novo.</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>Se faltarem mesas, desligue a VPN ou faça com que ela permita a rede local.</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>Quem entra por endereço precisa daquele que começa como o seu próprio.</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>Libere a porta UDP 5353 no firewall deste computador e desligue qualquer VPN.</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Se o Avahi estiver em execução, defina disallow-other-stacks=no em /etc/avahi/avahi-daemon.conf e reinicie-o.</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>Feche qualquer programa que reserve a porta UDP 5353 só para si.</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>Em Ajustes do Sistema &gt; Privacidade e Segurança &gt; Rede Local, ative o Tableside ou o terminal que o inicia.</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>Até lá, use “Entrar por endereço”, com o endereço que a janela do anfitrião mostra.</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>Se faltar uma mesa, clique em Atualizar no lobby ou use “Entrar por endereço”.</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>Se o endereço também falhar, verifique o firewall do anfitrião. Um Wi-Fi de visitantes ou de hotel pode isolar os computadores: use outra rede ou o ponto de acesso de um celular.</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>“{0}” em {1}: o anfitrião deve liberar a porta TCP {2} no firewall.</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>Aqui uma mesa usa outra porta, que os convidados digitam após o endereço e que um firewall pode bloquear. Para escolhê-la, inicie o Tableside com: tableside host --port NÚMERO</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>A página para celulares usa outra porta, que um firewall pode bloquear.</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>Se os convidados não acharem sua mesa ou não conseguirem entrar, execute: {0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>Se os convidados não acharem sua mesa ou não conseguirem entrar, libere as portas TCP {0} e {1} e a porta UDP 5353.</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>Se você confia na rede, marque-a como Privada em Configurações &gt; Rede e Internet.</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>Para abrir mesas, marque o Tableside (ou o Python) em Segurança do Windows &gt; Firewall e proteção de rede &gt; Permitir um aplicativo pelo firewall.</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>Para entrar, não é preciso mudar nada. Para abrir mesas, peça a um administrador que permita {0} no perfil de domínio do firewall, ou as portas TCP {1} e {2} e a porta UDP 5353.</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>Para abrir mesas, permita o Tableside (ou o Python) em Ajustes do Sistema &gt; Rede &gt; Firewall &gt; Opções, e não bloqueie todas as conexões de entrada.</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>Libere espaço no disco, corrija as permissões da pasta ou aponte TABLESIDE_HOME para outra pasta.</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Inicie o Tableside em uma área de trabalho. Para abrir uma mesa sem janela, execute: tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Inicie o Tableside em uma área de trabalho com as bibliotecas X11 do Qt instaladas. A que mais costuma faltar é a libxcb-cursor0.</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>Conecte um alto-falante ou fones e escolha-os nas configurações de som do sistema. Dá para jogar sem som.</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>Instale libpulse0 e libva-drm2. Dá para jogar sem som.</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Instale o Tableside de novo.</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>Verificar este computador</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>Copiar relatório</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>Isso leva alguns segundos.</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>Problemas encontrados: {0}.</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>Nenhum problema foi encontrado.</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>O relatório foi copiado.</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>O Tableside teve um erro interno. Os detalhes estão em {0}.</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 dias</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mês</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este ano</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>Omitir partidas só contra bots</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>Terminar esta partida mais cedo?</translation>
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
        <translation>Azul-petróleo</translation>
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
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>Treliça azul</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>Raios carmesim</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>Ondas azuis</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>Bolinhas roxas</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>This looks like your best move.</source>
        <translation>Esta parece ser sua melhor jogada.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Carteador</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>Dar um lugar</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>Dar o lugar</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>Quem espera</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>Qual lugar</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>O bot sai, e a pessoa continua na hora com as cartas dele.</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>Sua mão</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>Mãos</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>Vantagens</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>A vantagem acompanha o jogador de uma partida a outra. Todos a veem.</translation>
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
        <translation>Término</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Séries ganhas</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Média de pontos</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Séries</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>Arquivos ignorados</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>Partidas novas: {0}. Já existentes: {1}.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Salvo como {0}</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nada foi salvo.</translation>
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
        <translation>Todas as partidas listadas…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>Nenhuma partida ainda. Toda partida que você joga até o fim fica guardada aqui.</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Partidas: {0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>Abrir uma partida gravada</translation>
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
        <translation>Exportar todas as partidas listadas</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>Partidas gravadas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>O replay some, e ela deixa de contar nos resultados de todos.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Excluir esta partida?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>Não deu certo: {0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>Estes foram ignorados:</translation>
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
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>Sequência são vitórias seguidas. Em todos os jogos, a menor pontuação é a melhor.</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>A partida conta quando um dos dois a venceu. Parceiros não são adversários.</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>Uma série aparece aqui quando tem um campeão.</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Evolução</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>Mais vitórias: {0}, com {1}</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>Vantagens…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>Duplas…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Dar um lugar…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>Terminar antes…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>Cancelar partida…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>Cancelar esta partida?</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>Cancelar partida</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} joga com</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>Conta como um resultado de verdade.</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>Para acabar logo, com um vencedor, escolha “Terminar antes”.</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>Ninguém vence. Todos mantêm o lugar para a próxima.</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>Lugar de {0}, que saiu</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Lugar de {0}</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} estão esperando um lugar.</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} está esperando um lugar.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>Abrir uma mesa</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>Abrir a mesa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>Nenhum: aberta a todos na rede</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>Código para convidados, {0} caracteres ou mais</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Série</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>Continuar aqui</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>Continuar sem eles</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>Continuar mesmo assim</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>O anfitrião sumiu</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>Espere por ele ou assuma a partida neste computador. Os outros vêm automaticamente e mantêm as mãos. Todas as demais cartas ocultas são redistribuídas.</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>Assuma a mesa neste computador, e os outros vêm junto.</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>Computadores aqui até agora: {0}. Necessários para continuar: {1}.</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>Reunindo os outros…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>Pode ser que o seu Wi-Fi tenha caído e a partida siga sem você. Se continuar sem os outros, bots jogam por eles até que se juntem a você.</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>Ninguém mais responde</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>Computadores aqui: só {0} de {1}. Os outros podem estar jogando sem você. Se continuar, bots jogam por eles até que se juntem a você.</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>Poucos estão respondendo</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0} está continuando a partida. Você vai junto automaticamente.</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>Os outros viram mais da partida, então um deles deve continuá-la.</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>Agora quem hospeda a partida é {0}</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>A partida continua da jogada {0}</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>As cartas abertas, os pontos e as mãos de quem veio estão como antes. Todas as demais cartas ocultas foram redistribuídas.</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>Esta partida não está sendo salva.</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>Tempo por vez</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>Sem limite de tempo</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir dicas</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Assistindo: {0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>Endereço: {0}
Código: {1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>Endereço: {0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>Esta mesa não está na rede.</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>Encerrar esta série?</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>Encerrar série</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>%n segundo por vez</numerusform>
            <numerusform>%n segundos por vez</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>Tirar estes jogadores da mesa?</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>Mudar as regras</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>Nem todos verão isto.</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Prosseguir</translation>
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
        <translation>Ver minha mão</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Pular para a minha vez</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>Pôr o HUD no canto superior direito</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>Pôr o HUD abaixo do meu lugar</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>Venha jogar! Cole isto em “Entrar por endereço”, no Tableside:</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>Convidar celulares</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>Mostrar na mesa entre as partidas</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>As cartas de um celular não são criptografadas no Wi-Fi, então quem o interceptar pode lê-las.</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>Retirar convite</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Qualquer pessoa</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>Lugar de {0}</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>Na rede de {0}</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>Este computador não está em nenhuma rede, então nenhum celular pode acessá-lo.</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>Entre no mesmo Wi-Fi deste computador e aponte a câmera para o código.</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} recuperou o lugar.</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>Este código dá a um celular o lugar e as cartas de {0}.</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>Para assistir em uma TV, digite {0} no navegador dela.</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>Entrar por endereço</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>Cole um convite ou digite um endereço. O anfitrião encontra os dois na aba Mesa do painel lateral.</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>Um convite para {0}, com o código.</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>Um convite para {0}.</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>Isto não é um convite nem um endereço.</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>De cima para baixo: {0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>Dar um lugar…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>Dá para assumir as cartas de um bot agora ou esperar a próxima partida.</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>Quem espera entra na próxima partida, se houver lugar.</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Clear Table</source>
        <translation>Limpar mesa</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>agora não</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · Cancelar</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>Cancelar início</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Adicionar bot</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>Nova série</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>Uma partida muito longa: cerca de {0} com {1} jogadores.</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>Cerca de {0} com {1} jogadores.</translation>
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
        <translation>Médio</translation>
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
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>Mesa de {0}</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>Abrir uma mesa</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Abrir no telão</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>Entrar por endereço</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>Uma mesa de cartas para todos na sua rede</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>Histórico e replays</translation>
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
        <translation>Copiar</translation>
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
        <translation>Abrindo {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>Entrando em {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Sua primeira partida</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Sair da partida?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>Um bot jogará por você até você voltar a esta mesa.</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>Até {0} pontos</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>Até a primeira vitória</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>Até {0} vitórias</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>Série de {0} partidas</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sem série</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>Vitórias necessárias</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Número de partidas</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>Pontos necessários</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>Este jogo não tem pontos, então a série foi desativada.</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>A série em andamento acaba sem campeão, e o placar é apagado.</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>Série</translation>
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
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Jogador</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Fechar replay</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>Abrir uma mesa…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>Abrir no telão</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>Entrar por endereço…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Sair da mesa</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Histórico…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Dia</translation>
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
        <translation>Feltro</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Verso das cartas</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>Tamanho do texto</translation>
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
        <translation>Instantânea</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>Menos movimento</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>Sempre mostrar as somas</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>Mover o HUD</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>Encaixar o HUD</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Redefinir layout</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Aumentar zoom</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Diminuir zoom</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>Mesa inteira</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>Menu do jogador…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>Avisar antes de um descarte apressado</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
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
        <translation>Verificar este computador…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Sobre o Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>A partida está pausada</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>A partida continua</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>As cartas saem em três segundos</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0} se sentou</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0} perdeu a conexão</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0} voltou</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0} saiu, e um bot joga em seu lugar</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0} saiu</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0} está assistindo</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0} desfez uma jogada</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>O tempo de {0} acabou</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>O anfitrião decidiu terminar antes</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0} assumiu a partida, e as cartas ocultas foram redistribuídas</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Sem embaralhar</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>Uma posição preparada: estas cartas não foram embaralhadas</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>O anfitrião cancelou a partida</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>Pular para a minha vez</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} pede para assistir.</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>Assistindo: {0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Esperando {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>O anfitrião não deixou você assistir.</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>Esperando a resposta do anfitrião…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>Você saiu da mesa.</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>Esta mesa agora está aberta em outra aba.</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>A partida tem um novo anfitrião. Peça a ele o código do seu lugar.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>Regras salvas</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sortear duplas</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>Vantagens em {0}</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Adicionar bot</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>O bot sai, e {0} continua na hora com as cartas dele.</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>Dar um lugar a {0}</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>Deixar um bot jogar por {0}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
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
        <translation>Cancelar partida</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Um bot jogará por você até você se sentar de novo.</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>Sair da mesa</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>Pedir para assistir</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>TV</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>Para jogar, escaneie o código na tela do anfitrião. Daqui você só pode assistir.</translation>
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
        <translation>A mesa não responde. Confira se você está no Wi-Fi do anfitrião e desligue os dados móveis. Se a partida tiver um novo anfitrião, peça a ele o código do seu lugar.</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>A mesa está lá, mas este navegador não consegue se conectar. Desligue a Retransmissão Privada ou a VPN, ou tente outro navegador.</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>Voltar à mesa</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Diga algo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>Sons das cartas</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>Sons dos grandes momentos</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>Feltro</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>Verso das cartas</translation>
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
        <translation>De cima para baixo</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>Jogo e bots</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>Dar um lugar</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>Parceiros se sentam frente a frente, então um novo parceiro troca de lugar.</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>Sortear duplas</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>Ponto de vista</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas as cartas</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>Como {0} viu</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>De cima para baixo</translation>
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
        <translation>mudou</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>Mão: {0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>fechada</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>destino possível</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>escolhida</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Jogada {0} de {1}</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>Menu do jogador</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Assistindo</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>Vez de {0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>Mão de {0}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Sua mão</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>A conexão caiu. O Tableside está procurando a mesa de novo.</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Dando as cartas…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>Você ganha um lugar na próxima partida, ou o de um bot, se o anfitrião der.</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>Todos menos {0}: olhem para o lado.</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>A partida já vai começar. Qualquer um pode cancelar.</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>Escolha Sentar para participar.</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>Aperte Começar quando todos chegarem.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>Duplas pedem um número par de jogadores, a partir de quatro.</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>Espere os outros ou adicione um bot.</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>Esperando mais jogadores.</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>depois, você</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>depois, {0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>Vez de todos</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>Esperando {0}</translation>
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
        <translation>A mesa recusou isso ({0}).</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>Nenhuma mesa chamada “{0}” foi encontrada nesta rede.</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>Várias mesas se chamam “{0}”. Escolha uma abaixo.</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>Não há mesa aberta em {0}. Ela pode ter acabado de fechar.</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} não responde. Pode estar desligado ou ter um firewall.</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>Não é possível acessar {0} a partir desta rede.</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>Nenhum computador se chama {0}.</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>O que responde em {0} não é uma mesa do Tableside.</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>O que responde em {0} não é a mesa que estava na lista.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>A mesa usa o Tableside {0} (protocolo {1}), e você tem o {2} (protocolo {3}). Atualize seu Tableside.</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>A mesa usa o Tableside {0} (protocolo {1}), e você tem o {2} (protocolo {3}). Peça ao anfitrião que atualize.</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>Essa mesa joga “{0}”, que exige um Tableside mais novo que o seu.</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>Não foi possível abrir a mesa para a rede: {0}.</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>Não foi possível convidar celulares: {0}.</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>Os lobbies não conseguem listar esta mesa ({0}). Os convidados ainda podem entrar por endereço.</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>O Tableside não consegue procurar mesas ({0}). Você ainda pode entrar por endereço.</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>O anfitrião fechou a mesa.</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>O anfitrião salvou a partida para continuar depois.</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>Esta partida não está sendo salva ({0}). O jogo continua.</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>A partida voltou a ser salva.</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>A partida salva está danificada após a jogada {0} e continua dali.</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>Outra versão desta partida continua. A sua, na jogada {0}, está no seu lobby.</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>Um convidado viu esta partida acabar. A que você salvou continua no lobby.</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} precisa de um Tableside mais novo para jogar com {1}.</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>Estes jogadores precisariam de um Tableside mais novo para isso: {0}.</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} joga junto, mas precisa de um Tableside mais novo para ver séries, vantagens e “Terminar antes”.</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>Estes jogadores têm um Tableside mais antigo: {0}. Eles podem jogar, mas não serão avisados disso, então avise você.</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>Duplas pedem um número par de jogadores, a partir de quatro. Esta mesa tem {0}.</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>Esse jogo não tem pontos. Uma série por pontos precisa de um que tenha.</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>Esta partida já está terminando.</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} não está esperando um lugar.</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>Nenhum bot da própria mesa está nesse lugar.</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>Os bots só se apressam quando você é a única pessoa aqui.</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>Não há ninguém nesse banco.</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>A mesa não pode jogar com essas regras ({0}).</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>Esse nome tem vários lugares nesta mesa, como “{0}” e “{1}”.</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>Não foi possível abrir a mesa: {0}.</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>Não é possível ler as partidas salvas ({0}).</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>A conexão com a mesa caiu.</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>Você saiu da mesa porque ela enviou dados sem sentido ({0}).</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>Você saiu da mesa porque ela enviou dados demais de uma vez.</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>Esta mesa tem um código.</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>Esse não é o código desta mesa.</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>Esta mesa não tem código, então talvez não seja a que você procura.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>Houve códigos errados demais. Tente de novo em um minuto.</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>A mesa está trocando de anfitrião. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>A mesa desconectou porque recebeu pedidos demais.</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>Há uma partida em andamento. Os lugares reabrem quando ela acabar.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Todos os lugares estão ocupados.</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Um nome precisa ter de 1 a {0} caracteres.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Só o anfitrião pode fazer isso.</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>É preciso ter {0} jogadores. Espere alguém ou adicione um bot.</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>Esse jogo só tem {0} lugares.</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>Não há partida em andamento.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Ainda não é a sua vez.</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>O anfitrião removeu você da mesa.</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>Você se sentou a esta mesa por outro aparelho.</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>Esse banco é de outra pessoa.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Você está só assistindo.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Você está assistindo.</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>Só {0} pessoas podem assistir.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>A partida está pausada.</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>Não dá para desfazer uma jogada depois de ver uma carta nova.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>Foi muita coisa de uma vez. Espere um pouco.</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>Essa ainda não. Siga o guia no HUD.</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>Primeiro peça para ver sua mão, no HUD.</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>Não foi possível ler suas configurações, então elas recomeçam do zero. O arquivo antigo é {0}.</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>Não é possível salvar suas escolhas em {0}.</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>Não é possível rever essa partida ({0}).</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} venceu!</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0} venceram!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} dividem a vitória!</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0} venceu a série!</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0} venceram a série!</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>Empate, então a série continua</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>Após a partida {0}</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>Vez mais longa: {0} cartas, de {1}</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>A partida terminou mais cedo</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>vantagem {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Usar estas regras</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>Isso também mudou “{0}” para “{1}”.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizadas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>versão anterior, jogada {0}</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>antes da partida {0}</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>na partida {0}</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>Partidas para retomar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Excluir esta partida?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>Um nome precisa ter de 1 a {0} caracteres.</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>Um jogo pode ter {0} conjuntos de regras salvas. Exclua um primeiro.</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>Salvar estas regras</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>Nome para estas regras</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>Excluir regras salvas</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>As regras “{0}” serão excluídas. A mesa mantém as atuais.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>Gráfico dos totais</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>Folha de pontos</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>O dourado marca quem venceu cada rodada.</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>Nenhuma rodada foi anotada ainda.</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>A partida continuou sem você</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>Agora {0} hospeda “{1}”. Um bot joga por você até você ocupar seu lugar.</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Ocupar seu lugar</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>Sua versão da partida continua no lobby.</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>Qual é o seu lugar?</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>Vários jogadores com o seu nome se sentaram a esta mesa por este computador.</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>Banco {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>Você fica com seu banco favorito sempre que ele estiver livre.</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>Você muda quando esta partida acabar, para manter a ordem de jogo.</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>Escolha um banco livre e você vai direto para lá.</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>com {0}</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>na vez</translation>
    </message>
    <message>
        <source>next</source>
        <translation>joga depois</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>última vez: {0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>Banco {0}: {1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Venceu</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Dupla</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>vitórias: {0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>na série: {0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>vantagem: {0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>a postos</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD fechado</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>você, anfitrião</translation>
    </message>
    <message>
        <source>you</source>
        <translation>você</translation>
    </message>
    <message>
        <source>host</source>
        <translation>anfitrião</translation>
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
        <translation>Sentar aqui</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu do jogador</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>Nível ou remover</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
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
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Ir de carta em carta</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>Escolher uma carta, colocá-la ou apertar um botão da mesa</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>Escolher essa carta da mão</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>Próximo ponto onde a jogada pode seguir</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>Percorrer sua mão</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>Percorrer suas cartas na mesa</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>Percorrer o centro da mesa</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>Percorrer os jogadores</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>Olhar uma pilha de descarte</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>Fazer o leitor de tela dizer o que fazer</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>Devolver a carta e voltar à mesa</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>Entre mesa, painéis e botões</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>Começar / Contar / Fim da rodada</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>Menu do jogador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>Pular para a minha vez</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>Painel lateral</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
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
        <translation>Olá! Você vence esvaziando seu estoque, no tapete dourado. Clique no 1 dele e depois na pilha central marcada.</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>As pilhas sobem de 1 a 12. Jogue o 2 da sua mão.</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>Você também pode arrastar uma carta. Jogue seu 3.</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>Agora o 4 do seu estoque serve.</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>Você não tem 5, mas um Curinga vale qualquer número. Jogue-o.</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>Isso abre caminho para o 6 do seu estoque.</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>Nada mais serve. Encerre sua vez descartando o 9. Você pode usá-lo depois.</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>Sua mão está cheia de novo. Jogue a carta Comprar: ela encerra sua vez, mas os outros estoques ganham uma carta.</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>Rumo à última carta do estoque. Jogue o 7.</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>Sem Curinga vale como 8, e só um 9 de verdade pode vir depois.</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>Você guardou um 9 no descarte. Jogue-o.</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>Jogue a última carta do estoque e vença!</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>Esta parece ser sua melhor jogada.</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>Esta é a última carta do seu estoque: jogue-a e vença!</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>A carta do seu estoque serve, e cada uma aproxima a vitória.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>Isso abre caminho para o {0} do seu estoque.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>Jogue esta primeiro, e o {0} do estoque depois.</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>Comprar aumenta os outros estoques e poupa um descarte.</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>Inverter encerra sua vez sem descarte.</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>Você pode jogar a mão inteira e ganhar cinco cartas novas.</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>Você pode levar esta pilha além do {0} do próximo jogador.</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>Depois de Sem Curinga, esta pilha só aceita um {0} de verdade.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>Isso aproxima uma pilha do {0} do seu estoque.</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>Isso abre espaço na mão para uma carta nova.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>Isso libera o {0} no seu descarte.</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>Isso abre espaço nos seus descartes.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>Descarte, em vez de subir até o {0} do próximo jogador.</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>Em uma pilha vazia, esta carta não cobre nada.</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>Sobre outro {0}, esta carta não esconde nada de novo.</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>Com o {0} sobre o {1}, eles saem em ordem.</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>Descartar o {0} aqui deixa suas cartas na melhor posição.</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>A carta do estoque da sua dupla serve, e vale tanto quanto a sua.</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>Isso abre caminho para o {0} do estoque da sua dupla.</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>Jogue esta primeiro, e o {0} do estoque da sua dupla depois.</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>Isso aproxima uma pilha do {0} do estoque da sua dupla.</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>Isso libera o {0} no descarte da sua dupla.</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>Isso abre espaço nos descartes da sua dupla.</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>Esta é a última carta dos estoques de vocês: jogue-a e vença!</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>Comprar aumenta os estoques dos adversários e poupa o da sua dupla.</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>Você pode levar esta pilha além do {0} dos adversários.</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>Descarte, em vez de subir até o {0} dos adversários.</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>Agora o menor estoque vence, e Comprar aumenta os outros.</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>Nenhuma outra carta do estoque está ao alcance, então encerre sua última vez.</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>Esvazie seu estoque</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>Seu estoque é a pilha no tapete dourado. Só a carta de cima aparece. Vence quem se livrar primeiro de todo o estoque.</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>Monte de 1 a 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>As quatro pilhas centrais são de todos. Cada uma começa no 1 e sobe de um em um. No 12 ela é retirada, e o espaço fica livre de novo.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>Sua mão é completada até cinco cartas. Jogue quantas quiser, da mão, do estoque e do topo das suas quatro pilhas de descarte: escolha uma carta e depois uma pilha, ou arraste-a até lá. Se jogar a mão inteira, você ganha mais cinco.</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>Descarte para terminar</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>Encerre sua vez pondo uma carta da mão em uma das suas pilhas de descarte, em qualquer ordem. Você pode ver o que há no descarte de qualquer jogador.</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>Curinga e Sem Curinga</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>Toda carta de ação vale o número de que a pilha precisa. O Curinga não faz mais nada. Sobre Sem Curinga, só pode vir o número seguinte de verdade.</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>Inverter e Comprar</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>Jogar qualquer uma delas encerra sua vez. Inverter muda o sentido do jogo. Comprar põe mais uma carta sob cada um dos outros estoques. Descartadas, não fazem nada.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>Guarde os Curingas para chegar à carta do estoque. Descarte em sequências decrescentes ou em pares, para que saiam em ordem. Antes de jogar, olhe o estoque do próximo jogador e pare a tempo.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>Comprar afeta</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>Pilhas cheias</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>Estoques de {0}</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básicas</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Da caixa</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos os outros</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>Os 3 seguintes</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>Todas as ações</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>Ficam de fora</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>Voltam ao monte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>Em duplas</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>Só no clássico</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Não neste baralho</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Baralho clássico</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>Comprar afeta os três seguintes</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>Pilhas cheias voltam ao monte</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>Com {0} jogadores, conte com cerca de {1}. Se Comprar afetar só os três seguintes, cerca de {2}.</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>Usar a regra mais curta</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>Cartas a menos no estoque</translation>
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
        <translation>Esta vez vai até o fim, e todos os outros jogam mais uma.</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>Depois vence a dupla com menos cartas nos estoques.</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>Depois vence o menor estoque.</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>Corra para esvaziar seu estoque em quatro pilhas comuns.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>Cartas retiradas</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>Pilha central {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>Estoque de {0}</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>Descarte {1} de {0}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>monte</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>retiradas</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>cheia</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>pede {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>só {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>%n na mão</numerusform>
            <numerusform>%n na mão</numerusform>
        </translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Últimas vezes</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} está jogando.</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>Sua última vez! O menor estoque vence.</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>Escolha uma carta sua ou uma pilha da sua dupla.</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>Escolha uma carta da mão, do estoque ou de um descarte.</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>Ponha o {0} em uma pilha central, ou descarte-o para encerrar a vez.</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>Ponha o {0} em uma pilha central marcada.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>O {0} não serve em nenhuma pilha central. Descartá-lo encerra sua vez.</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>O {0} ainda não serve em nenhuma pilha central. Escolha outra carta.</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>Primeiro escolha uma das suas cartas.</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>Essa pilha está vazia. Primeiro escolha uma carta.</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>Uma carta do estoque só pode ir para uma pilha central.</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>Uma carta descartada só pode ir para uma pilha central.</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>Esta pilha pede o número {0}.</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>As cartas vão para uma pilha central ou para os seus descartes.</translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>A carta do seu estoque ainda serve, e descartar encerra sua vez.</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0} dá as cartas</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0} inverte o sentido do jogo</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>Comprar: mais uma carta no estoque para {0}</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>Comprar: mais uma carta no estoque para todos, menos {0}</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>As cartas retiradas são embaralhadas em um novo monte</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>Uma última vez para cada um, e o menor estoque vence</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>Um novo baralho é embaralhado</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>resta %n</numerusform>
            <numerusform>restam %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>Vitória por {0} cartas</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>Vitória por uma única carta</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0} descartou {1}</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0} jogou {1} das pilhas de {2}</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0} jogou {1} do estoque</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0} jogou {1} do descarte</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0} jogou {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>Uma pilha chegou a 12 e foi retirada</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Curinga</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>Sem Curinga</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Comprar</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>Olá! A menor soma vence, e esta rodada já está adiantada. Clique no −2 do descarte e depois no seu 11.</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>Este descarte não ajuda. Clique no monte.</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>Um 8! Três cartas iguais em uma coluna saem do jogo. Ponha-o abaixo dos seus 8.</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>Essa coluna agora não conta nada. Compre de novo.</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>Um 12 é alto demais. Clique no descarte para jogá-lo fora e depois vire a carta marcada.</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>Contar mostra a soma de todos a qualquer hora. Experimente e depois compre.</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>Ponha o 0 na sua última carta fechada. Isso fecha a rodada: todos os outros jogam mais uma vez.</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>Clique em Fim da rodada para somar. Uma partida de verdade vai até alguém ter 100.</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>Cartas em duas colunas dão duas chances de formar um par.</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>O monte promete mais do que esse {0}.</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>O {0} completa sua coluna de {0}.</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>O {0} forma um par, e um terceiro eliminaria a coluna.</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>O {0} no lugar do seu {1} reduz sua soma em {2}.</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>O {0} é menor que a média das cartas fechadas.</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>Fique com o {0}: ele eliminaria a coluna do próximo jogador.</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>O {0} não é grande coisa, mas deixa uma carta fechada a menos.</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>Virar uma carta promete mais do que ficar com o {0}.</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>Não há pressa: isso guarda suas cartas fechadas para depois.</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>Isso mantém a rodada aberta: é cedo para fechar.</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>Isso fecha a rodada enquanto sua soma parece a menor.</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>Isso fecha a rodada enquanto você lidera a partida.</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>Isso fecha a última rodada enquanto seu total parece o menor.</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>Você está atrás, mas esperar parece pior: feche agora.</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>Isso dá a você a melhor chance de vencer.</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>Mantenha a soma baixa</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>Você tem doze cartas, de −2 a 12, em quatro colunas. Elas começam fechadas, e nem você as conhece. Para começar, cada um vira duas.</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>Compre ou pegue o descarte</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>Na sua vez, escolha o monte ou o descarte. Depois escolha qualquer carta da sua grade para trocá-la. A carta antiga vai aberta para o descarte.</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>Ou jogue fora</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>Se comprou uma carta que não quer, ponha-a no descarte e vire uma das suas cartas fechadas. Uma carta pega do descarte tem de ser usada.</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>Três em uma coluna</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>Três cartas iguais, abertas na mesma coluna, saem da grade e não contam nada. Isso vale também para as negativas. Linhas nunca saem.</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>Fechar a rodada</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>Quem primeiro ficar sem cartas fechadas fecha a rodada, e todos os outros jogam uma última vez. Depois todas as cartas são viradas e somadas. Nas regras “Da caixa”, quem fecha sem ter sozinho a menor soma dobra uma pontuação positiva.</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>Contar, Fim da rodada e Começar</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>Contar mostra a soma das cartas abertas de cada um. Fim da rodada anota os pontos na folha, e Começar dá as cartas de novo. Quando um total chega a 100, ou à meta que a mesa escolheu, vence o menor total.</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>Uma carta fechada vale cerca de 5, então trocá-la por um 4 rende pouco. Ponha cartas iguais na mesma coluna. Cuidado com o que descarta: o próximo jogador pode precisar. Só feche com boa folga.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>Jogar até</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Quem fecha</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>Um total de</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>Uma só rodada</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} rodadas</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básicas</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>Da caixa</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>Nunca dobra</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>Pode dobrar</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>Por sorteio</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>Maior par</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>Rodadas fixas</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>Até {0}</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>Quem fecha pode dobrar</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>O maior par começa</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>Pontos a menos no total</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>começa em −{0}</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>Esta rodada é a última, e depois vence o menor total. Entre rodadas, a partida acaba na hora.</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>Troque e vire doze cartas, em busca da menor soma.</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>Carta comprada por {0}</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}, coluna {1}, linha {2}</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>total {0}</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>fez {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>à vista {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última rodada</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>Rodada {0} de {1}</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>Rodada {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>Fim da rodada</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>Todas as cartas estão abertas. Fim da rodada soma os pontos aos totais.</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>Os pontos foram anotados. Começar dá as cartas da próxima rodada.</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>Esperando os outros virarem suas duas cartas.</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0} está jogando.</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>Vire duas cartas quaisquer da sua grade.</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>Sua última vez! Compre uma carta ou pegue o descarte.</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>Compre uma carta ou pegue o descarte.</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>O {0} será descartado. Agora vire uma carta fechada.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>Ponha o {0} na sua grade, ou escolha-o de novo para deixá-lo.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>Ponha o {0} na sua grade, ou descarte-o e vire uma carta.</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>Ponha o {0} na sua grade.</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>Esta rodada já foi anotada.</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>A rodada termina quando todas as cartas estão abertas.</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>A próxima rodada é distribuída depois de Fim da rodada.</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>Esta rodada acabou.</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>Você já virou suas duas cartas.</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>Você só pode jogar na sua própria grade.</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>Essa carta já está aberta.</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>Primeiro vire duas cartas da sua grade.</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>Primeiro use ou descarte a carta da sua mão.</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>Primeiro compre uma carta ou pegue o descarte.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Não há carta para comprar.</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>Não há descarte para pegar.</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>Essa coluna já saiu.</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>Uma carta do descarte tem de ir para a sua grade.</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0} começa</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0} elimina uma coluna de {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0} fecha a rodada: uma última vez para todos os outros</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>Esta rodada é a última</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>O descarte é embaralhado em um novo monte</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0} vira o resto</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>A rodada vai para {0}, com {1}</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>Vitória por {0} pontos</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>Vitória por um único ponto</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>Melhor rodada: {0}, de {1}</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>Rodada {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0} virou {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0} pegou o {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0} comprou uma carta</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0} descartou {1} e virou {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0} trocou {1} por {2}</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0} fechou sem ficar abaixo de todos, então {1} dobra para {2}</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>Jogar contra bots</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>Número de bots</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>Nível dos bots</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regras…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>Primeira partida guiada</translation>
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
        <translation>Não é possível abrir este replay.</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Não foi possível iniciar o Tableside.</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>Escaneie para jogar no celular</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>Adicionar bot</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>Remover um bot</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>Adicionar jogador aqui…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>Abrir para a rede</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>Convidar celulares…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>Remover um jogador</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tem certeza?</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>Fazer mesmo assim</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>Levantar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0} (assistindo)</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>Deixar {0} voltar</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} sai da mesa até você permitir que volte.</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>Remover este espectador?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0} sai da mesa. Durante uma partida, um bot joga em seu lugar.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Remover este jogador?</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>Adicionar jogador aqui</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>Vocês dividem esta tela, que se volta para quem está na vez.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>Um bot jogará por você até você se sentar de novo.</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · mesa de {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} de {1} lugares</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>Seu lugar está guardado</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>Pede código</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lotada</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>Ocupar seu lugar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Refresh</source>
        <translation>Atualizar</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>Mesas nesta rede</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Nenhuma mesa ainda</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>Abra uma, e os outros vão achar você.</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>Se alguém já abriu uma mesa, confira se vocês estão na mesma rede, e não em um Wi-Fi de visitantes ou VPN. Ou use “Entrar por endereço”.</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>Verificar este computador…</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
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
        <translation>Telão</translation>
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
        <translation>Continuar aqui</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>Juntar-se a eles</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} também a hospeda, com o mesmo número de pessoas. Eles estão na jogada {1}, e você na jogada {2}. Se você se juntar a eles, sua versão fica no seu lobby.</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>Esta partida continua em dois lugares</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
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
        <translation>O disco do anfitrião pode estar cheio. O jogo continua, e todas as jogadas serão salvas assim que possível.</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>Esta partida não está sendo salva</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>Esperar mais</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>Deixar um bot jogar</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>Continuar sem eles</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>Esperando {0}. Um bot assume em %n s.</numerusform>
            <numerusform>Esperando {0}. Um bot assume em %n s.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>A partida fica pausada até um deles voltar. Se todos ainda estiverem lá, verifique a rede deste computador.</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>Nenhum convidado está conectado</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>Um navegador em {0} veria a mesa e o chat, mas nenhuma mão.</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} pede para assistir.</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>Vitórias ao longo do tempo</translation>
    </message>
</context>
</TS>
