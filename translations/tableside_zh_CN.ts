<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>关于 Tableside</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>版本 {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside 是采用 MIT 许可证的自由软件，不提供任何担保。它依照 GNU LGPL 使用 Qt、PySide6、FFmpeg 和 python-zeroconf。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>无法读取（{0}）</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>文件大于 {0} MB</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>它不是 WAV、MP3、Ogg、FLAC 等已知格式的声音</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>时长超过 {0} 秒</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>里面没有声音</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>无法保存副本（{0}）</translation>
    </message>
</context>
<context>
    <name>BellPage</name>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>纸牌音效</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>未找到扬声器，轮到你时只会显示橙色边框。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>这台电脑缺少 Qt 的声音库</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>选择铃声</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>{0} 不能用作铃声：{1}。</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>机器人难度</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>端坐</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>托腮</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>斜倚</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>晃腿</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>挥手</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>打盹</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>跳舞</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫罗兰色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>青柠色</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>米色</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>靛蓝色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>薄荷绿</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>短发</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>深色长发</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>卷发</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>发髻和眼镜</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>双马尾</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>胡子和眼镜</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>浅色长发</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>深色胡子</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外貌</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>风铃</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>手摇铃</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>马林巴</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>竖琴</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>鸟鸣</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>敲门</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>不响铃</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>哈哈</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>哇</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>糟糕</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>太好了</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>你好</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>关闭牌桌？</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>你是房主，牌桌和对局会对所有人结束。</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>关闭牌桌</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>保存并关闭</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>保存的对局会留在你的大厅里，每个人的座位和牌都不变。</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>结束对局</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>新房主</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>也可以让其他人在另一台电脑上继续。他们保留手牌，其余暗牌重新发放，你由机器人代打。</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>或者让其他人在另一台电脑上保留这张牌桌。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>这张牌桌设有口令</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>桌上的每个人都可在侧边栏的“牌桌”页找到口令。</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>口令不对。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>口令</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>邀请已复制</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>这张牌桌连着多个网络。邀请远方的朋友时，请选择你们共用的虚拟网络。Tailscale 的地址以 100 开头。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>浮动或停靠</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Show HUD</source>
        <translation>显示手牌面板</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>你的手牌在手牌面板里，而面板已关闭。</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>自动发现</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>防火墙</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>请留意</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>已连接，地址为 {0}。</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>已连接到多个网络，地址为 {0}。</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>这台电脑未连接任何网络。</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>没有路由器为这台电脑分配地址，它自行选用了 {0}。</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>已连接，地址为 {0}，似乎开启了 VPN。</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>这台电脑能收到自己的测试广播。广播是否发得出去，只有另一台电脑才能验证。</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>这台电脑没有收到自己的测试广播，大厅里可能看不到牌桌。</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>无法广播或查找牌桌（{0}）。</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>因上述问题，未作检查。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>有响应的牌桌：{0}。其中在其他电脑上的：{1}。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>有响应的牌桌：{0}。都不在其他电脑上。</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>没有发现牌桌。如果没人开桌，这是正常的。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>有响应的牌桌：{0}。有广播但无响应的：{1}。</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>端口 {0} 空闲。</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>端口 {0} 正由牌桌“{1}”使用。</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>端口 {0} 正由 Tableside 的手机页面使用。</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>另一个程序正在使用端口 {0}。</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>无法使用端口 {0}（{1}）。</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>未发现防火墙，不过只有管理员才能看到全部。</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>{0} 防火墙已开启，未读取其规则。</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>在允许 Tableside 之前，Windows 会阻止客人加入。</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows 将本机的某个网络视为公用网络，会阻止客人通过它加入。</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>这是某个组织的网络，Windows 会阻止客人通过它加入。</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Windows 防火墙允许客人连接到 {0}。</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>设置和对局可以保存到 {0}。</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>无法在 {0} 中保存任何内容（{1}）。</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>显示正常（{0}）。</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>没有可以显示窗口的屏幕。</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>无法打开窗口（{0}）。</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>声音输出到“{0}”。</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>未找到扬声器，轮到你时不会响铃。</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>无法加载声音（{0}），轮到你时不会响铃。</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>测试崩溃或未能结束。</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>请连接到与其他人相同的 Wi-Fi 或有线网络。与机器人对战不需要网络。</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>如果是两台电脑用网线直连，这没有问题。否则请重新连接网络。</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>如果有牌桌没显示，请关闭 VPN，或让它允许访问本地网络。</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>通过地址加入的客人，应使用开头与自己地址相同的那一个。</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>请在这台电脑的防火墙中放行 UDP 端口 5353，并关闭所有 VPN。</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>如果 Avahi 正在运行，请在 /etc/avahi/avahi-daemon.conf 中设置 disallow-other-stacks=no，然后重启它。</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>请关闭独占 UDP 端口 5353 的程序。</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>在“系统设置 &gt; 隐私与安全性 &gt; 本地网络”中，打开 Tableside 或启动它的终端的开关。</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>在此之前，请使用“通过地址加入”，输入房主窗口中显示的地址。</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>如果有牌桌没显示，请在大厅点击“刷新”，或使用“通过地址加入”。</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>如果用地址也不行，请检查房主的防火墙。访客或酒店 Wi-Fi 可能会隔离各台电脑：请换一个网络，或使用手机热点。</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>位于 {1} 的“{0}”：房主应在防火墙中放行 TCP 端口 {2}。</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>在本机开桌会改用其他端口，客人需在地址后输入它，防火墙也可能拦截它。要指定端口，请这样启动 Tableside：tableside host --port NUMBER</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>手机页面会改用其他端口，防火墙可能拦截它。</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>如果客人找不到或无法加入你的牌桌，请运行：{0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>如果客人找不到或无法加入你的牌桌，请放行 TCP 端口 {0}、{1} 和 UDP 端口 5353。</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>如果你信任此网络，请在“设置 &gt; 网络和 Internet”中将它设为“专用”。</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>要开桌，请在“Windows 安全中心 &gt; 防火墙和网络保护 &gt; 允许应用通过防火墙”中勾选 Tableside（或 Python）。</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>加入牌桌无需更改。要开桌，请让管理员在防火墙的域配置文件中允许 {0}，或允许 TCP 端口 {1}、{2} 和 UDP 端口 5353。</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>要开桌，请在“系统设置 &gt; 网络 &gt; 防火墙 &gt; 选项”中允许 Tableside（或 Python），并且不要阻止所有传入连接。</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>请腾出磁盘空间、修正文件夹权限，或将 TABLESIDE_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>请在桌面环境中启动 Tableside。要在没有窗口的情况下开桌，请运行：tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>请安装 Qt 所需的 X11 库，并在桌面环境中启动 Tableside。最常缺少的是 libxcb-cursor0。</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>请连接扬声器或耳机，并在系统的声音设置中选用。没有声音也能玩。</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>请安装 libpulse0 和 libva-drm2。没有声音也能玩。</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>请重新安装 Tableside。</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>检查这台电脑</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>这需要几秒钟。</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>发现 {0} 个问题。</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>没有发现问题。</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>报告已复制。</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside 遇到了内部错误，详情见 {0}。</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>不计只与机器人的对局</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>提前结束本局？</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>提前结束</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>提前结束…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>藏青格纹</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>深红光芒</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>蓝色波纹</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>紫色圆点</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Dealer</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>这看起来是你最好的一步。</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>安排座位</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>让其入座</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>等候的人</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>哪个座位</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>机器人离座，这位玩家立即接着用它的牌。</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>手牌</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>让分</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>让分会跟随玩家进入每一局，所有人都看得到。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>赢家</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{0} (bot)</source>
        <translation>{0}（机器人）</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>比赛夺冠</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均得分</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>交手记录</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>被跳过的文件</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>新增对局：{0}。已存在：{1}。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>这一局…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>列出的所有对局…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>还没有对局。你打完的每一局都会保存在这里。</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>对局数：{0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>打开对局记录</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>导出这局游戏</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>导出列出的所有对局</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>回放将被删除，这一局也不再计入任何人的战绩。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>删除这局游戏？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>操作失败：{0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>以下文件被跳过：</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>交手记录</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>连胜指连续获胜的局数。每种游戏都是分数越低越好。</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>两人中有一人获胜时才计胜负。搭档不算对手。</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>比赛决出冠军后会列在这里。</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>获胜最多：{0}，共 {1} 局</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>让分…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>搭档…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>安排座位…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>提前结束…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>中止本局…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>中止本局？</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>中止本局</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0} 的搭档</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>结果照常计入战绩。</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>想尽快结束并分出胜负，请选择“提前结束”。</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>本局没有赢家，所有人保留座位进入下一局。</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>{0} 的座位（已离开）</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>{0} 的座位</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0} 正在等座位。</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0} 正在等座位。</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>开桌</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>不设口令：此网络中的任何人都可加入</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>客人的口令，至少 {0} 个字符</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>在本机继续</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>独自继续</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>房主掉线了</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>你可以等房主回来，或在这台电脑上接管对局。其他人会自动跟过来并保留手牌，其余暗牌全部重新发放。</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>在这台电脑上主持牌桌，其他人会自动跟随。</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>已有 {0} 台电脑到场，需要 {1} 台才能继续。</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>正在召集其他人…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>可能是你自己的 Wi-Fi 断了，而对局仍在进行。如果独自继续，其他人将由机器人代打，直到他们加入。</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>联系不上其他人</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>{1} 台电脑中只有 {0} 台在线。其他人可能正在另行继续。如果继续，机器人会替他们出牌，直到他们加入。</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>能联系上的人太少</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0}正在接管对局，你会自动跟过去。</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>其他人的对局进度比你新，必须由他们中的一位接管。</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>{0}现在是房主</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>对局从第 {0} 步继续</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>明牌、得分和各人带来的手牌保持不变，其余暗牌已全部重新发放。</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>本局未在保存。</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>回合计时</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>不限时</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>观战：{0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>地址：{0}
口令：{1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>地址：{0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>这张牌桌未向网络开放。</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>结束这场比赛？</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>结束比赛</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>每回合 %n 秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>让这些玩家离开？</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>有人看不到这项设置。</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>仍然继续</translation>
    </message>
</context>
<context>
    <name>Hud</name>
    <message>
        <source>HUD</source>
        <translation>手牌面板</translation>
    </message>
    <message>
        <source>Show My Hand</source>
        <translation>显示我的手牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>跳到我的回合</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>把手牌面板放到右上角</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>把手牌面板放到我的座位下方</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>来一起玩吧！把这段文字粘贴到 Tableside 的“通过地址加入”：</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>邀请手机</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>两局之间显示在牌桌上</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>手机上的牌在无线网络中不加密，监听该网络的人可以看到。</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>撤回邀请</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>{0} 的座位</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>在 {0} 所在的网络</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>这台电脑未连接任何网络，手机无法访问。</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>连接与这台电脑相同的无线网络，然后用相机对准二维码。</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0} 已回到座位。</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>此二维码可让一部手机接管 {0} 的座位和手牌。</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>要在电视上观战，请在其浏览器中输入 {0}。</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>通过地址加入</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>粘贴邀请或输入地址。房主可在侧边栏的“牌桌”页找到它们。</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>来自 {0} 的邀请，已含口令。</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>来自 {0} 的邀请。</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>这既不是邀请，也不是地址。</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>从上到下：{0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>安排座位…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>可以现在接手机器人的牌，也可以等下一局。</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>如有空位，下一局会自动入座。</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>取消开始</translation>
    </message>
    <message>
        <source>Clear Table</source>
        <translation>收拾牌桌</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>暂不可用</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · 取消</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新的比赛</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>这一局会很长：{1} 人约需 {0}。</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>{1} 人约需 {0}。</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0} 小时</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0} 分钟</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}和{1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0}和{1}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>历史记录与回放</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>创建牌桌</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>在大屏幕上开桌</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>通过地址加入</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>{0}的牌桌</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>同一网络里，大家围坐一桌</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Opening {0}…</source>
        <translation>正在打开 {0}…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>正在加入 {0}…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>你的第一局</translation>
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
        <translation>机器人会替你继续，直到你重新加入这张牌桌。</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>离开对局？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>先得 {0} 分</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>先赢一局</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>先赢 {0} 局</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>{0} 局中胜场最多</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>不进行比赛</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>所需胜场</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>所需分数</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>这个游戏没有比赛积分，比赛已关闭。</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>当前比赛将结束，不产生冠军，比分清零。</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>牌桌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>关闭回放</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>创建牌桌…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>在大屏幕上开桌</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>通过地址加入…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>离开牌桌</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>历史记录…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>白昼</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>即时</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>始终显示点数</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>移动手牌面板</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>停靠手牌面板</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>显示整张牌桌</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>玩家菜单…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>草率弃牌前提醒</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>{0} 新手引导</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>检查这台电脑…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>关于 Tableside</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>游戏已暂停</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>游戏继续</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>三秒后发牌</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0}入座了</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0}掉线了</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0}回来了</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0}离开了，由机器人代打</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0}离开了</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0}正在观战</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0}撤销了一步</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>{0}超时了</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>房主选择提前结束</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0}接管了对局，暗牌已重新发放</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>未洗牌</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>预设局面：这些牌没有洗过</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>房主中止了本局</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>跳到我的回合</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} 请求观战。</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>观战：{0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>等待 {0}</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>房主没有允许你观战。</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>正在等待房主答复…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>你已离开牌桌。</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>此牌桌已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>游戏已换房主。请向新房主索取你座位的二维码。</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>机器人会替你继续，直到你重新入座。</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>离座</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>离开牌桌</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>已保存的规则</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>抽签分组</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>{0} 的让分</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>机器人离座，{0} 立即接着用它的牌。</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>给 {0} 安排座位</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>让机器人替 {0} 出牌</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>提前结束</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>中止本局</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>请求观战</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>电视</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>要参加游戏，请扫描房主屏幕上的二维码。从这里只能观战。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>牌桌没有响应。请确认你连接的是房主的无线网络，并关闭移动数据。如果游戏已换房主，请向新房主索取你座位的二维码。</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>牌桌在线，但此浏览器无法连接。请关闭专用代理或 VPN，或换一个浏览器。</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>说点什么</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃声</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>纸牌音效</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>精彩时刻音效</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>游戏与机器人</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>安排座位</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>搭档面对面坐，所以新搭档会换座位。</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>抽签分组</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>所有牌</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>{0}的视角</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>从上到下</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>手牌：{0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>可放置</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>第 {0} 步，共 {1} 步</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>玩家菜单</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃声</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>观战中</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>轮到{0}</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>{0}的手牌</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>连接中断了，Tableside 正在重新寻找牌桌。</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>发牌中…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>下一局你会有座位，房主也可以把机器人的座位给你。</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>除{0}外，请其他人回避。</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>游戏即将开始，任何人都可以取消。</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>选择“入座”即可加入。</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>人到齐后，按“开始”。</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>搭档玩法需要偶数名玩家，至少四人。</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>等待其他人加入，或添加机器人。</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>正在等待更多玩家。</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>下一个是你</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>下一个是{0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>轮到所有人</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>等待 {0}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>The table refused that ({0}).</source>
        <translation>牌桌拒绝了该操作（{0}）。</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>在此网络中没有找到名为“{0}”的牌桌。</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>有多张牌桌名为“{0}”，请在下方选择。</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>{0} 上没有开放的牌桌，可能刚刚关闭。</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} 没有响应，可能已关机或开启了防火墙。</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>从此网络无法访问 {0}。</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>没有名为 {0} 的电脑。</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>{0} 上响应的不是 Tableside 牌桌。</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>{0} 上响应的不是列表中的那张牌桌。</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>牌桌使用 Tableside {0}（协议 {1}），你的版本是 {2}（协议 {3}）。请更新你的 Tableside。</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>牌桌使用 Tableside {0}（协议 {1}），你的版本是 {2}（协议 {3}）。请让房主更新。</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>那张牌桌在玩“{0}”，需要更新版本的 Tableside。</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>无法向网络开放牌桌：{0}。</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>无法邀请手机：{0}。</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>大厅无法列出这张牌桌（{0}），其他人仍可通过地址加入。</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>Tableside 无法查找牌桌（{0}），你仍可通过地址加入。</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>房主关闭了牌桌。</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>房主保存了对局，以后再继续。</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>本局无法保存（{0}），游戏照常进行。</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>对局已恢复保存。</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>存档在第 {0} 步之后已损坏，将从该处继续。</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>本局的另一个版本继续进行。你的版本（第 {0} 步）保留在大厅中。</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>有客人已看到本局结束。你的存档仍保留在大厅中。</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0} 需要更新的 Tableside 才能使用 {1}。</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>这些玩家需要更新的 Tableside：{0}。</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0} 可以一起玩，但需要更新 Tableside 才能看到比赛、让分和提前结束。</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>这些玩家的 Tableside 较旧：{0}。他们可以一起玩，但看不到这项内容，请告诉他们。</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>搭档玩法需要偶数名玩家，至少四人。现在有 {0} 人。</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>这个游戏没有比赛积分，不能用于积分赛。</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>本局已在收尾。</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0} 没有在等座位。</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>那个座位上不是本桌的机器人。</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>只有你一位真人时，机器人才会加快。</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>那个座位上没有人。</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>牌桌无法使用这些规则（{0}）。</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>这个名字在本桌有多个座位，例如“{0}”和“{1}”。</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>无法开桌：{0}。</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>无法读取已保存的对局（{0}）。</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>与牌桌的连接已断开。</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>牌桌发来了无效数据（{0}），你已离开。</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>牌桌一次发来的数据过多，你已离开。</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>这张牌桌设有口令。</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>这不是这张牌桌的口令。</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>这张牌桌没有口令，可能不是你要找的那一张。</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>口令错误次数过多，请一分钟后再试。</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>牌桌正在更换房主，请稍后再试。</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>请求过多，牌桌断开了连接。</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>对局正在进行，结束后才能入座。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>座位已满。</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>名字须为 1 到 {0} 个字符。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>只有房主可以这样做。</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>至少需要 {0} 人。请等待他人加入，或添加机器人。</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>该游戏最多 {0} 人。</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>当前没有对局。</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>还没轮到你。</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>房主将你移出了牌桌。</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>你已从别处坐到了这张牌桌。</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>那个座位已经有人了。</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>你只是在观战。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>你正在观战。</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>最多只能有 {0} 人观战。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>游戏已暂停。</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>看到新牌之后就不能撤销了。</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>发得太快了，请稍等。</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>还不是这一步，请按照手牌面板中的引导操作。</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>请先在手牌面板中显示你的手牌。</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>无法读取你的设置，已恢复默认。旧文件保存为 {0}。</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>无法将你的设置保存到 {0}。</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>无法回放那一局（{0}）。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0}赢了！</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0}赢了！</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0}并列获胜！</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0}赢得比赛！</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0}赢得比赛！</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>平分，比赛继续</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>第 {0} 局之后</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>最长回合：{1}，{0} 张牌</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>本局提前结束</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>让分 {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>使用这些规则</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>“{0}”也随之改为“{1}”。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>较早版本，第 {0} 步</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>下一局是第 {0} 局</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>第 {0} 局进行中</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>可继续的对局</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>删除这局游戏？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>名字须为 1 到 {0} 个字符。</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>每个游戏最多保存 {0} 套规则，请先删除一套。</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>保存这套规则</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>规则名称</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>删除已保存的规则</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>“{0}”将被删除。牌桌保留当前规则。</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>总分走势图</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>计分表</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>金色表示该轮的赢家。</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>还没有记录任何一轮。</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>你不在时对局已继续</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>{0}现在是“{1}”的房主。在你入座之前，由机器人代打。</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>回到座位</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>你自己的对局版本会保留在大厅中。</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>哪个座位是你的？</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>有多位与你同名的玩家曾从这台电脑入座本桌。</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>{0} 号座</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>只要你喜欢的座位空着，就会坐到那里。</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>为保持出牌顺序，本局结束后才会换座。</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>选一个空座位，马上就能换过去。</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Winner</source>
        <translation>赢家</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>掉线</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>与{0}搭档</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>正在行动</translation>
    </message>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>上回合：{0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>{0} 号座：{1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>胜局：{0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>比赛得分：{0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>让分：{0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>已准备</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>手牌面板已关闭</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>你（房主）</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>host</source>
        <translation>房主</translation>
    </message>
    <message>
        <source>bot · {0}</source>
        <translation>机器人 · {0}</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>坐这里</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>玩家菜单</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>调整难度或移除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>在牌之间移动</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>选牌、放牌或按下按钮</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>选择对应的手牌</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>下一个可以操作的位置</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>浏览手牌</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>浏览你在桌上的牌</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>浏览牌桌中央</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>浏览各位玩家</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>翻看弃牌堆</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>让读屏软件说出该做什么</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>放回所选的牌并回到牌桌</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>在牌桌、面板和按钮之间切换</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>开始 / 计数 / 结束本轮</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>玩家菜单</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>跳到我的回合</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
</context>
<context>
    <name>Skippy</name>
    <message>
        <source>Welcome! You win by emptying your stock, on the gold mat. Click its 1, and then the marked build pile.</source>
        <translation>欢迎！清空金色垫子上的库存牌就能获胜。先点击库存的 1，再点击标出的接龙堆。</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>接龙堆从 1 排到 12。打出手中的 2。</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>也可以拖动纸牌。打出你的 3。</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>现在库存上的 4 可以接上了。</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>你没有 5，但万能牌可以代替任何数字。打出它。</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>这样库存上的 6 就能接上了。</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>没有能接的牌了。弃掉 9 来结束回合，以后还能用它。</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>手牌又补满了。打出加牌：你的回合会结束，但其他人的库存各多一张。</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>向最后一张库存牌进发。打出 7。</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>禁万能代替 8，它上面只能接真正的 9。</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>你在弃牌堆里留了一张 9。打出它。</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>打出最后一张库存牌，赢下这局！</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>清空库存</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>金色垫子上的那叠牌是你的库存，只有最上面一张是翻开的。最先打完全部库存牌的人获胜。</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>从 1 接到 12</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>中央的四个接龙堆由大家共用，每堆从 1 开始逐一递增。接到 12 就会被收走，空出位置。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>手牌先补到五张。你可以从手牌、库存和自己四个弃牌堆的顶端打出任意多张牌：先点牌再点牌堆，或直接拖过去。手牌全部打完，会再补五张。</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>弃牌结束回合</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>把一张手牌放到自己的任一弃牌堆上即可结束回合，顺序不限。任何人的弃牌堆都可以翻看。</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>万能与禁万能</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>每张功能牌都能代替牌堆所需的数字。万能牌没有其他效果。禁万能上面只能接真正的下一个数字。</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>反转与加牌</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>打出其中任何一张都会结束你的回合。反转会改变出牌方向，加牌会在其他每个人的库存底下塞一张牌。作为弃牌时没有效果。</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>小技巧</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>把万能牌留着用来接库存牌。弃牌时从大到小排或成对放，方便以后按顺序打出。出牌前看看下家的库存牌，别替对方铺路。</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>抢先把库存牌全部打到四个公共牌堆上。</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>手牌 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>你的库存牌还能接上，而弃牌会结束回合。</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>已收走的牌洗成新的抽牌堆</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>每人最后一个回合，库存最少者获胜</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>剩 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>以 {0} 张牌的优势获胜</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>仅以一张牌的优势获胜</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0}从{2}的牌堆打出 {1}</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>万能</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>禁万能</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>加牌</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>抽牌堆</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>已收走的牌</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>接龙堆 {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>{0}的库存</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>{0}的弃牌堆 {1}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>抽牌堆</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已收走</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>需要 {0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>仅限 {0}</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>最后回合</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0}正在出牌。</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>你的最后回合！库存最少者获胜。</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>选择你的一张牌，或搭档的一个牌堆。</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>从手牌、库存或弃牌堆中选一张牌。</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>把“{0}”放到接龙堆上，或弃掉它来结束回合。</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>把“{0}”放到标出的接龙堆上。</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>“{0}”接不上任何接龙堆。弃掉它会结束回合。</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>“{0}”暂时接不上，请另选一张。</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>请先选一张自己的牌。</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>那个牌堆是空的，请先选一张牌。</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>库存牌只能放到接龙堆上。</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>弃牌只能放到接龙堆上。</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>这看起来是你最好的一步。</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>这是你最后一张库存牌：打出它就赢了！</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>你的库存牌能接上，每打出一张就离胜利更近一步。</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>这能为库存上的“{0}”铺路。</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>先打出这张，之后再打库存上的“{0}”。</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>加牌会增加别人的库存，还能让你免于弃牌。</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>反转能让你不弃牌就结束回合。</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>你可以打完全部手牌，再补五张新牌。</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>你可以把这一堆接过下家的 {0}。</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>禁万能之后，这一堆只能接真正的 {0}。</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>这能让接龙堆更接近你库存上的 {0}。</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>这能在手牌中腾出位置，补一张新牌。</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>这能露出你弃牌堆里的“{0}”。</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>这能为你的弃牌堆腾出位置。</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>弃牌吧，别替下家的 {0} 铺路。</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>放在空的弃牌堆上，这张牌不会压住任何牌。</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>放在另一张“{0}”上，不会多压住别的牌。</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>把 {0} 放在 {1} 上，以后就能按顺序打出。</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>把“{0}”弃在这里，对你的牌最有利。</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>搭档的库存牌能接上，它和你的库存牌同样算数。</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>这能为搭档库存上的“{0}”铺路。</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>先打出这张，之后再打搭档库存上的“{0}”。</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>这能让接龙堆更接近搭档库存上的 {0}。</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>这能露出搭档弃牌堆里的“{0}”。</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>这能为搭档的弃牌堆腾出位置。</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>这是你们最后一张库存牌：打出它就赢了！</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>加牌会增加对手的库存，不影响搭档。</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>你可以把这一堆接过对手的 {0}。</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>弃牌吧，别替对手的 {0} 铺路。</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>现在库存最少者获胜，而加牌会增加别人的库存。</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>已经接不上库存牌了，结束你的最后一回合吧。</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>这一堆需要 {0}。</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>牌只能放到接龙堆或自己的弃牌堆上。</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0}从库存打出 {1}</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0}从弃牌堆打出 {1}</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0}打出 {1}</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0}弃掉 {1}</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>一堆接到 12，已收走</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0}发牌</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0}反转了出牌方向</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>加牌：{0}的库存增加一张</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>加牌：除{0}外，每人库存增加一张</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>洗入一副新牌</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>加牌对象</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>牌组</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>接满的牌堆</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>搭档</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>库存 {0} 张</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基础规则</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>盒装规则</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>其他所有人</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>后面三人</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>全部功能牌</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>经典，仅万能牌</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>不再使用</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>重新洗入</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>两人一组</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>仅限经典牌组</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>此牌组没有</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>经典牌组</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>加牌只影响后面三人</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>接满的牌堆重新洗入</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>{0} 人约需 {1}。如果加牌只影响后面三人，约需 {2}。</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>少发的库存牌</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1 张</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0} 张</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>打完当前回合后，其他人各再打一回合。</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>之后库存牌最少的一组获胜。</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>之后库存最少者获胜。</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>使用较短的规则</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>欢迎！点数总和最低者获胜，这一轮已进行过半。先点击弃牌堆上的 −2，再点击你的 11。</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>这张弃牌没什么用，改为点击抽牌堆。</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>是 8！同一列三张相同的牌会被消除。把它放到两张 8 的下面。</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>那一列现在不计分了。再抽一张。</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>12 太大了。点击弃牌堆把它弃掉，然后翻开标出的牌。</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>“计数”可随时显示每个人的点数。试一试，然后抽牌。</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>把 0 放到你最后一张暗牌上。这样就收官了：其他人各再走一回合。</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>点击“结束本轮”来计分。正式对局会一直进行到有人达到 100 分。</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>让点数尽量低</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>你有十二张牌，点数从 −2 到 12，排成四列。它们起初都是暗牌，连你自己也不知道。开局时每人翻开两张。</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>抽牌，或拿弃牌</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>轮到你时，选择抽牌堆或弃牌堆，再选择牌阵中的任意一张牌进行替换。换下的牌正面朝上放到弃牌堆。</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>也可以弃掉</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>如果不想要抽到的牌，就把它放到弃牌堆，并翻开自己的一张暗牌。从弃牌堆拿的牌必须放入牌阵。</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>一列三张</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>同一列三张相同的明牌会离开牌阵，不再计分，负数牌也一样。横排不会消除。</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>收官</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>最先没有暗牌的人收官，其他人各再走最后一回合，然后翻开所有牌并求和。按“盒装规则”，收官者若不是唯一的最低分，其正分会翻倍。</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>计数、结束本轮与开始</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>“计数”显示每个人明牌的点数之和。“结束本轮”把得分记入计分表，“开始”重新发牌。一旦有人总分达到 100 或本桌设定的目标，总分最低者获胜。</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>小技巧</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>一张暗牌平均约 5 点，用 4 去换收益很小。把相同的牌放在同一列。弃牌时要留心，下家可能正需要它。明显领先时再收官。</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>替换并翻开十二张牌，争取最低的点数。</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>总分 {0}</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>收官</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>得分 {0}</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>明牌 {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最后回合</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>第 {0} 轮</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>把 {0} 放入牌阵，或再点一次放回去。</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>第 {0} 轮：{1}。</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>抽牌堆</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>弃牌堆</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>{0}抽到的牌</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}，第 {1} 列，第 {2} 行</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>第 {0}/{1} 轮</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>所有牌都已翻开。“结束本轮”会把得分计入总分。</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>得分已记录。点击“开始”发下一轮的牌。</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>正在等待其他人翻开两张牌。</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0}正在出牌。</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>翻开牌阵中的任意两张牌。</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>你的最后一回合！抽一张牌，或拿走弃牌。</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>抽一张牌，或拿走弃牌。</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>{0} 将被弃掉。现在翻开一张暗牌。</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>把 {0} 放入牌阵，或弃掉它并翻开一张牌。</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>把 {0} 放入牌阵。</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>本轮已经记录过了。</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>所有牌都翻开后，本轮才会结束。</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>点击“结束本轮”后才能发下一轮。</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>本轮已结束。</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>你已经翻开两张牌了。</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>只能操作自己的牌阵。</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>那张牌已经翻开了。</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>请先翻开牌阵中的两张牌。</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>请先放下或弃掉手中的牌。</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>请先抽一张牌，或拿走弃牌。</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>没有牌可抽。</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>没有弃牌可拿。</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>那一列已被消除。</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>从弃牌堆拿的牌必须放入牌阵。</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>这是最后一轮</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>以 {0} 分的优势获胜</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>仅以一分的优势获胜</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>最佳一轮：{1}，{0} 分</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0}翻开了 {1}</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0}拿走了 {1}</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0}抽了一张牌</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0}弃掉 {1}，翻开了 {2}</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0}用 {2} 换掉了 {1}</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0}先走</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0}消除了一列 {1}</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0}收官：其他人还有最后一回合</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>弃牌洗成了新的抽牌堆</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0}翻开剩下的牌</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>本轮由{0}获胜，得 {1} 分</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0}收官却不是唯一的最低分，{1} 翻倍为 {2}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>结束条件</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>只玩一轮</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>总分达到</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0} 轮</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基础规则</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>盒装规则</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>从不翻倍</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>非最低分则翻倍</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>随机玩家</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>两张之和最大者</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>不固定</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>轮数已固定</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>{0} 分结束</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>收官者可能翻倍</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>两张最大者先走</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>总分减去的分数</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>从 −{0} 分起</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>本轮为最后一轮，之后总分最低者获胜。如在两轮之间，本局立即结束。</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>翻开不同两列的牌，就有两次凑对的机会。</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>抽牌比拿那张 {0} 更有希望。</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>这张 {0} 能凑齐你的一列 {0}。</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>这张 {0} 能凑成一对，再来一张就能消除这一列。</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>用 {0} 换掉你的 {1}，点数会减少 {2}。</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>{0} 低于暗牌的平均点数。</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>留下这张 {0}：否则下家能用它消除一列。</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>这张 {0} 不算划算，但能少一张暗牌。</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>翻开一张牌比留下这张 {0} 更有希望。</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>不用着急：这样可以把暗牌留到以后。</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>这样本轮会继续：现在收官还太早。</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>趁你的点数看起来最低，就此收官。</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>趁你总分领先，就此收官。</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>趁你的总分看来最低，在最后一轮收官。</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>你暂时落后，但再等下去可能更糟：现在就收官。</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>这样走，获胜的机会最大。</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>与机器人对战</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>机器人数量</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>机器人难度</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>新手引导</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>1 个机器人</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>{0} 个机器人</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>无法打开这个回放。</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside 无法启动。</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>扫码即可用手机加入</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>添加机器人</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>移除机器人</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>在本机添加玩家…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>向网络开放</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>邀请手机…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>移除玩家</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>确定吗？</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>仍然这样做</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>离座</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0}（观战）</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>允许 {0} 回来</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>{0} 将离开牌桌，直到你允许其回来。</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>移除这位观战者？</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0}将离开牌桌。若对局正在进行，将由机器人代打。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>移除这位玩家？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>在本机添加玩家</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>大家共用这块屏幕，轮到谁，牌桌就转向谁。</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>对方的名字</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>机器人会替你继续，直到你重新入座。</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · 房主 {1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0} / {1} 座</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>你的座位还为你留着</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>需要口令</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>对局中</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>已满</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>回到座位</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>No tables yet</source>
        <translation>还没有牌桌</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>检查这台电脑…</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>此网络中的牌桌</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>创建一张牌桌，其他人就能找到你。</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>如果已经有人开桌，请确认你们在同一网络，且没有使用访客 Wi-Fi 或 VPN。也可以通过地址加入。</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>大屏幕</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>在这里继续玩</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>加入他们</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0} 也在主持本局，人数相同。他们进行到第 {1} 步，你进行到第 {2} 步。如果加入他们，你的版本会保留在大厅中。</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>本局正在两处同时进行</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>UnsavedBar</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The host’s disk may be full. Play goes on, and every move is saved as soon as that works again.</source>
        <translation>房主的磁盘可能已满。对局继续，一旦恢复正常，每一步都会补存。</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>本局未在保存</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>再等一会</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>让机器人代打</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>不等了，继续</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>正在等待{0}，%n 秒后由机器人代打。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>游戏已暂停，有人回来后继续。如果大家都还在，请检查这台电脑的网络。</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>没有客人在线</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>位于 {0} 的浏览器将看到牌桌和聊天，但看不到任何手牌。</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0} 请求观战。</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>胜局走势</translation>
    </message>
</context>
</TS>
