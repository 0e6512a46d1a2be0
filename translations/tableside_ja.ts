<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-written. No native speaker has checked it. -->
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tableside</source>
        <translation>Tableside について</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Version {0}</source>
        <translation>バージョン {0}</translation>
    </message>
    <message>
        <source>Tableside is free software under the MIT licence, and comes with no warranty. It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL.</source>
        <translation>Tableside は MIT ライセンスの自由ソフトウェアで、無保証です。Qt、PySide6、FFmpeg、python-zeroconf を GNU LGPL のもとで使用しています。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
</context>
<context>
    <name>BellImport</name>
    <message>
        <source>it cannot be read ({0})</source>
        <translation>読み込めません（{0}）</translation>
    </message>
    <message>
        <source>it is larger than {0} MB</source>
        <translation>{0} MB を超えています</translation>
    </message>
    <message>
        <source>it is longer than {0} seconds</source>
        <translation>{0}秒を超えています</translation>
    </message>
    <message>
        <source>it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC</source>
        <translation>WAV、MP3、Ogg、FLAC などの対応する音声形式ではありません</translation>
    </message>
    <message>
        <source>it is silent</source>
        <translation>無音です</translation>
    </message>
    <message>
        <source>its copy cannot be saved ({0})</source>
        <translation>コピーを保存できません（{0}）</translation>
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
        <translation>カードの効果音</translation>
    </message>
    <message>
        <source>No speaker was found, so only the orange border will show your turn.</source>
        <translation>スピーカーが見つからないため、あなたの番はオレンジの枠だけでお知らせします。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>ファイルを選ぶ…</translation>
    </message>
    <message>
        <source>this computer lacks Qt’s sound library</source>
        <translation>このパソコンには Qt の音声ライブラリがありません</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Choose a Bell</source>
        <translation>ベルを選ぶ</translation>
    </message>
    <message>
        <source>{0} cannot be your bell: {1}.</source>
        <translation>{0} はベルに使えません：{1}。</translation>
    </message>
</context>
<context>
    <name>BotLevels</name>
    <message>
        <source>Bots’ Levels</source>
        <translation>ボットの強さ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>メッセージを入力</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート中</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Upright</source>
        <translation>まっすぐ</translation>
    </message>
    <message>
        <source>Leaning in</source>
        <translation>前のめり</translation>
    </message>
    <message>
        <source>Lounging</source>
        <translation>くつろぐ</translation>
    </message>
    <message>
        <source>Swinging</source>
        <translation>ぶらぶら</translation>
    </message>
    <message>
        <source>Waving</source>
        <translation>手をふる</translation>
    </message>
    <message>
        <source>Dozing</source>
        <translation>うたた寝</translation>
    </message>
    <message>
        <source>Dancing</source>
        <translation>ダンス</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>すみれ</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>ターコイズ</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>ライム</translation>
    </message>
    <message>
        <source>Cream</source>
        <translation>クリーム</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>茶</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>ミント</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Short hair</source>
        <translation>ショートヘア</translation>
    </message>
    <message>
        <source>Long dark hair</source>
        <translation>黒のロングヘア</translation>
    </message>
    <message>
        <source>Curls</source>
        <translation>巻き毛</translation>
    </message>
    <message>
        <source>Bun and glasses</source>
        <translation>おだんごとメガネ</translation>
    </message>
    <message>
        <source>Bunches</source>
        <translation>ツインテール</translation>
    </message>
    <message>
        <source>Beard and glasses</source>
        <translation>ひげとメガネ</translation>
    </message>
    <message>
        <source>Long fair hair</source>
        <translation>金のロングヘア</translation>
    </message>
    <message>
        <source>Dark beard</source>
        <translation>黒ひげ</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Chime</source>
        <translation>チャイム</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>ハンドベル</translation>
    </message>
    <message>
        <source>Marimba</source>
        <translation>マリンバ</translation>
    </message>
    <message>
        <source>Harp</source>
        <translation>ハープ</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>小鳥</translation>
    </message>
    <message>
        <source>Knock</source>
        <translation>ノック</translation>
    </message>
    <message>
        <source>No bell</source>
        <translation>ベルなし</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>ナイス</translation>
    </message>
    <message>
        <source>Ha ha</source>
        <translation>あはは</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>すごい</translation>
    </message>
    <message>
        <source>Oh no</source>
        <translation>しまった</translation>
    </message>
    <message>
        <source>Hooray</source>
        <translation>やった</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>こんにちは</translation>
    </message>
</context>
<context>
    <name>Closing</name>
    <message>
        <source>Close the table?</source>
        <translation>テーブルを閉じますか？</translation>
    </message>
    <message>
        <source>You are the host, so the table and its game end for everyone.</source>
        <translation>あなたがホストなので、全員のテーブルとゲームが終了します。</translation>
    </message>
    <message>
        <source>Close Table</source>
        <translation>テーブルを閉じる</translation>
    </message>
    <message>
        <source>Save and Close</source>
        <translation>保存して閉じる</translation>
    </message>
    <message>
        <source>A saved game waits in your lobby, with everyone’s seat and cards.</source>
        <translation>保存したゲームは、全員の席とカードごとロビーに残ります。</translation>
    </message>
    <message>
        <source>End the Game</source>
        <translation>ゲームを終了</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>新しいホスト</translation>
    </message>
    <message>
        <source>Hand Over</source>
        <translation>引き継ぐ</translation>
    </message>
    <message>
        <source>Or let the others play on at another desktop. They keep their hands, the other hidden cards are dealt afresh, and a bot plays for you.</source>
        <translation>別のパソコンで続けてもらうこともできます。手札はそのままで、ほかの伏せたカードは配り直され、あなたの代わりにボットがプレイします。</translation>
    </message>
    <message>
        <source>Or let the others keep the table, at another desktop.</source>
        <translation>別のパソコンにテーブルを引き継ぐこともできます。</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>This table has a code</source>
        <translation>このテーブルには合言葉があります</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Everyone at the table finds it on the Table tab of their side panel.</source>
        <translation>参加中の人は、サイドパネルの「テーブル」タブで確認できます。</translation>
    </message>
    <message>
        <source>That was not the code.</source>
        <translation>合言葉が違います。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>合言葉</translation>
    </message>
</context>
<context>
    <name>CopyInvitation</name>
    <message>
        <source>Invitation Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy Invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>The table is on several networks. For someone far away, choose the overlay network that you share. Tailscale’s addresses begin with 100.</source>
        <translation>テーブルは複数のネットワーク上にあります。遠くの人を招くには、共有している仮想ネットワークを選んでください。Tailscale のアドレスは 100 で始まります。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>切り離す／固定する</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Not Now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Show HUD</source>
        <translation>HUD を表示</translation>
    </message>
    <message>
        <source>Your hand is in the HUD, which is closed.</source>
        <translation>手札は HUD にありますが、HUD が閉じています。</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>テーブル検出</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>スマホ</translation>
    </message>
    <message>
        <source>Firewall</source>
        <translation>ファイアウォール</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Worth knowing</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Connected, at {0}.</source>
        <translation>{0} で接続しています。</translation>
    </message>
    <message>
        <source>Connected to several networks, at {0}.</source>
        <translation>複数のネットワークに {0} で接続しています。</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>このパソコンはネットワークに接続していません。</translation>
    </message>
    <message>
        <source>No router gave this computer an address, so it chose {0} itself.</source>
        <translation>ルーターからアドレスを取得できなかったため、{0} を自動で設定しています。</translation>
    </message>
    <message>
        <source>Connected at {0}, and a VPN seems to be on.</source>
        <translation>{0} で接続しています。VPN が有効のようです。</translation>
    </message>
    <message>
        <source>This computer hears its own test advert. Only another computer can show that it gets out.</source>
        <translation>自分のテスト信号を受信できました。外に届いているかは、別のパソコンでしか確認できません。</translation>
    </message>
    <message>
        <source>This computer did not hear its own test advert, so lobbies may stay empty.</source>
        <translation>自分のテスト信号を受信できませんでした。ロビーに何も表示されないことがあります。</translation>
    </message>
    <message>
        <source>Tables cannot be advertised or looked for ({0}).</source>
        <translation>テーブルの公開も検索もできません（{0}）。</translation>
    </message>
    <message>
        <source>Not tested, because of the problem above.</source>
        <translation>上の問題のため、確認していません。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. On other computers: {1}.</source>
        <translation>応答するテーブル：{0}。うち別のパソコン：{1}。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. None is on another computer.</source>
        <translation>応答するテーブル：{0}。別のパソコンのものはありません。</translation>
    </message>
    <message>
        <source>No table was heard. That is normal if nobody is hosting.</source>
        <translation>テーブルは見つかりませんでした。誰もホストしていなければ正常です。</translation>
    </message>
    <message>
        <source>Tables that answer: {0}. Advertised, but not answering: {1}.</source>
        <translation>応答するテーブル：{0}。公開中なのに応答しないもの：{1}。</translation>
    </message>
    <message>
        <source>Port {0} is free.</source>
        <translation>ポート {0} は空いています。</translation>
    </message>
    <message>
        <source>Port {0} is in use by the table “{1}”.</source>
        <translation>ポート {0} はテーブル「{1}」が使用中です。</translation>
    </message>
    <message>
        <source>Port {0} is in use by Tableside’s page for phones.</source>
        <translation>ポート {0} は Tableside のスマホ用ページが使用中です。</translation>
    </message>
    <message>
        <source>Another program is using port {0}.</source>
        <translation>別のプログラムがポート {0} を使用中です。</translation>
    </message>
    <message>
        <source>Port {0} cannot be used ({1}).</source>
        <translation>ポート {0} は使えません（{1}）。</translation>
    </message>
    <message>
        <source>None was seen, though only an administrator can see them all.</source>
        <translation>見つかりませんでした。ただし、すべてを確認できるのは管理者だけです。</translation>
    </message>
    <message>
        <source>The {0} firewall is on. Its rules were not read.</source>
        <translation>{0} のファイアウォールが有効です。ルールは確認していません。</translation>
    </message>
    <message>
        <source>Windows keeps guests out until Tableside is allowed.</source>
        <translation>Tableside を許可するまで、Windows がゲストの接続を遮断します。</translation>
    </message>
    <message>
        <source>Windows treats a network here as public, and keeps guests out on it.</source>
        <translation>Windows がネットワークをパブリックとして扱い、ゲストの接続を遮断しています。</translation>
    </message>
    <message>
        <source>This is an organisation’s network, and Windows keeps guests out on it.</source>
        <translation>組織のネットワークのため、Windows がゲストの接続を遮断しています。</translation>
    </message>
    <message>
        <source>Windows’ firewall lets guests reach {0}.</source>
        <translation>Windows のファイアウォールは {0} への接続を許可しています。</translation>
    </message>
    <message>
        <source>Settings and games can be saved in {0}.</source>
        <translation>設定とゲームは {0} に保存できます。</translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>{0} に保存できません（{1}）。</translation>
    </message>
    <message>
        <source>The display works ({0}).</source>
        <translation>画面は正常です（{0}）。</translation>
    </message>
    <message>
        <source>There is no display to show a window on.</source>
        <translation>ウィンドウを表示できる画面がありません。</translation>
    </message>
    <message>
        <source>No window can be opened ({0}).</source>
        <translation>ウィンドウを開けません（{0}）。</translation>
    </message>
    <message>
        <source>Sound goes to “{0}”.</source>
        <translation>音は「{0}」から出ます。</translation>
    </message>
    <message>
        <source>No speaker was found, so the turn bell is silent.</source>
        <translation>スピーカーが見つからないため、番を知らせるベルは鳴りません。</translation>
    </message>
    <message>
        <source>Sound cannot be loaded ({0}), so the turn bell is silent.</source>
        <translation>サウンドを読み込めないため（{0}）、番を知らせるベルは鳴りません。</translation>
    </message>
    <message>
        <source>The test crashed, or did not end.</source>
        <translation>テストが異常終了したか、終わりませんでした。</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi or wired network as the others. Playing against bots needs none.</source>
        <translation>ほかの人と同じ Wi-Fi か有線ネットワークに接続してください。ボットとの対戦には不要です。</translation>
    </message>
    <message>
        <source>That is fine with a cable between two computers. Otherwise, connect to the network again.</source>
        <translation>2台をケーブルで直結しているなら問題ありません。そうでなければ、接続し直してください。</translation>
    </message>
    <message>
        <source>If tables are missing, switch the VPN off, or let it allow the local network.</source>
        <translation>テーブルが見つからないときは、VPN を切るか、ローカルネットワークを許可してください。</translation>
    </message>
    <message>
        <source>A guest who joins by address needs the one that begins like their own.</source>
        <translation>アドレスで参加するゲストには、本人のアドレスと先頭が同じものを伝えてください。</translation>
    </message>
    <message>
        <source>Let UDP port 5353 through this computer’s firewall, and switch off any VPN.</source>
        <translation>このパソコンのファイアウォールで UDP ポート 5353 を許可し、VPN を切ってください。</translation>
    </message>
    <message>
        <source>If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and restart it.</source>
        <translation>Avahi が動いている場合は、/etc/avahi/avahi-daemon.conf に disallow-other-stacks=no を設定して再起動してください。</translation>
    </message>
    <message>
        <source>Close any program that keeps UDP port 5353 to itself.</source>
        <translation>UDP ポート 5353 を占有しているプログラムを終了してください。</translation>
    </message>
    <message>
        <source>In System Settings &gt; Privacy &amp; Security &gt; Local Network, switch on Tableside, or the terminal that starts it.</source>
        <translation>「システム設定 &gt; プライバシーとセキュリティ &gt; ローカルネットワーク」で、Tableside か、起動に使うターミナルをオンにしてください。</translation>
    </message>
    <message>
        <source>Until then, use Join by Address, with the address that the host’s window shows.</source>
        <translation>それまでは、ホストの画面に出るアドレスで「アドレスで参加」を使ってください。</translation>
    </message>
    <message>
        <source>If a table is missing, press Refresh in the lobby, or use Join by Address.</source>
        <translation>テーブルが見つからないときは、ロビーで「更新」を押すか、「アドレスで参加」を使ってください。</translation>
    </message>
    <message>
        <source>If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep computers apart: use another network, or a phone’s hotspot.</source>
        <translation>アドレスでもつながらなければ、ホストのファイアウォールを確認してください。ゲスト用やホテルの Wi-Fi は端末同士の通信を遮ることがあります。別のネットワークかスマホのテザリングを使ってください。</translation>
    </message>
    <message>
        <source>“{0}” at {1}: its host should let TCP port {2} through their firewall.</source>
        <translation>{1} の「{0}」：ホスト側のファイアウォールで TCP ポート {2} を許可してください。</translation>
    </message>
    <message>
        <source>A table here takes another port, which guests type after the address and a firewall may block. To choose it, start Tableside with: tableside host --port NUMBER</source>
        <translation>テーブルは別のポートを使います。ゲストはアドレスの後にその番号を入力しますが、ファイアウォールに遮られることがあります。指定するには次のように起動します：tableside host --port 番号</translation>
    </message>
    <message>
        <source>The page for phones takes another port, which a firewall may block.</source>
        <translation>スマホ用ページは別のポートを使うため、ファイアウォールに遮られることがあります。</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, run: {0}</source>
        <translation>ゲストがテーブルを見つけられない、または参加できないときは、次を実行してください：{0}</translation>
    </message>
    <message>
        <source>If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port 5353.</source>
        <translation>ゲストがテーブルを見つけられない、または参加できないときは、TCP ポート {0} と {1}、UDP ポート 5353 を許可してください。</translation>
    </message>
    <message>
        <source>If you trust the network, make it Private in Settings &gt; Network &amp; internet.</source>
        <translation>信頼できるネットワークなら、「設定 &gt; ネットワークとインターネット」でプライベートに変更してください。</translation>
    </message>
    <message>
        <source>To host, tick Tableside (or Python) in Windows Security &gt; Firewall &amp; network protection &gt; Allow an app through firewall.</source>
        <translation>ホストするには、「Windows セキュリティ &gt; ファイアウォールとネットワーク保護 &gt; ファイアウォールによるアプリケーションの許可」で Tableside（または Python）にチェックを入れてください。</translation>
    </message>
    <message>
        <source>Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s domain profile, or TCP ports {1} and {2} and UDP port 5353.</source>
        <translation>参加するだけなら変更は不要です。ホストするには、ファイアウォールのドメインプロファイルで {0} を許可するか、TCP ポート {1} と {2}、UDP ポート 5353 を許可するよう管理者に依頼してください。</translation>
    </message>
    <message>
        <source>To host, allow Tableside (or Python) in System Settings &gt; Network &gt; Firewall &gt; Options, and do not block all incoming connections.</source>
        <translation>ホストするには、「システム設定 &gt; ネットワーク &gt; ファイアウォール &gt; オプション」で Tableside（または Python）を許可し、外部からの接続をすべてブロックする設定は切ってください。</translation>
    </message>
    <message>
        <source>Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to another folder.</source>
        <translation>ディスクの空きを増やすか、フォルダーの権限を直すか、TABLESIDE_HOME に別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop. To host without a window, run: tableside serve</source>
        <translation>Tableside はデスクトップから起動してください。ウィンドウなしでホストするには、次を実行します：tableside serve</translation>
    </message>
    <message>
        <source>Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most often missing is libxcb-cursor0.</source>
        <translation>Qt の X11 ライブラリを入れたデスクトップから起動してください。よく不足するのは libxcb-cursor0 です。</translation>
    </message>
    <message>
        <source>Connect a speaker or headphones, and choose them in the system’s sound settings. Games work without sound.</source>
        <translation>スピーカーかヘッドホンをつなぎ、システムのサウンド設定で選んでください。音がなくても遊べます。</translation>
    </message>
    <message>
        <source>Install libpulse0 and libva-drm2. Games work without sound.</source>
        <translation>libpulse0 と libva-drm2 をインストールしてください。音がなくても遊べます。</translation>
    </message>
    <message>
        <source>Install Tableside again.</source>
        <translation>Tableside をインストールし直してください。</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check This Computer</source>
        <translation>このパソコンを診断</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>もう一度診断</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>診断中…</translation>
    </message>
    <message>
        <source>This takes a few seconds.</source>
        <translation>数秒かかります。</translation>
    </message>
    <message>
        <source>Problems found: {0}.</source>
        <translation>問題が{0}件見つかりました。</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The report was copied.</source>
        <translation>結果をコピーしました。</translation>
    </message>
</context>
<context>
    <name>ErrorReporter</name>
    <message>
        <source>Something went wrong</source>
        <translation>問題が発生しました</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Tableside ran into an error of its own. The details are in {0}.</source>
        <translation>Tableside の内部でエラーが発生しました。詳細は {0} にあります。</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7日以内</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>今月</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>今年</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>Leave out games against bots alone</source>
        <translation>ボットだけとの対戦を除く</translation>
    </message>
</context>
<context>
    <name>FinishEarly</name>
    <message>
        <source>Finish this game early?</source>
        <translation>このゲームを早めに終えますか？</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>早めに終える</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>早めに終える…</translation>
    </message>
</context>
<context>
    <name>Finishes</name>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Wine Red</source>
        <translation>ワインレッド</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>スレート</translation>
    </message>
    <message>
        <source>Navy Lattice</source>
        <translation>紺の格子</translation>
    </message>
    <message>
        <source>Crimson Rays</source>
        <translation>深紅の光線</translation>
    </message>
    <message>
        <source>Blue Waves</source>
        <translation>青い波</translation>
    </message>
    <message>
        <source>Plum Dots</source>
        <translation>紫の水玉</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>This looks like your best move.</source>
        <translation>これが一番よさそうです。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>親</translation>
    </message>
</context>
<context>
    <name>GiveSeat</name>
    <message>
        <source>Give a Seat</source>
        <translation>席をゆずる</translation>
    </message>
    <message>
        <source>Give Seat</source>
        <translation>席をゆずる</translation>
    </message>
    <message>
        <source>Who is waiting</source>
        <translation>待っている人</translation>
    </message>
    <message>
        <source>Which seat</source>
        <translation>ゆずる席</translation>
    </message>
    <message>
        <source>The bot leaves, and they play on with its cards at once.</source>
        <translation>ボットが抜け、そのカードを引き継いですぐにプレイします。</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Your hand</source>
        <translation>あなたの手札</translation>
    </message>
</context>
<context>
    <name>Hands</name>
    <message>
        <source>Hands</source>
        <translation>手札</translation>
    </message>
</context>
<context>
    <name>HeadStartDialog</name>
    <message>
        <source>Head Starts</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>A head start follows its player from game to game. Everyone sees it.</source>
        <translation>ハンデは次のゲームにも引き継がれ、全員に表示されます。</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>{0} (bot)</source>
        <translation>{0}（ボット）</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>対戦数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>マッチ優勝</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均スコア</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>優勝者</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>マッチ</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Files that were left out</source>
        <translation>除外されたファイル</translation>
    </message>
    <message>
        <source>New games: {0}. Here already: {1}.</source>
        <translation>新しいゲーム：{0}件。登録済み：{1}件。</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>{0} に保存しました</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>何も保存されませんでした。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>This Game…</source>
        <translation>このゲーム…</translation>
    </message>
    <message>
        <source>All Listed Games…</source>
        <translation>一覧のすべてのゲーム…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>読み込む…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play to its end is kept here.</source>
        <translation>まだ記録がありません。最後まで遊んだゲームがここに残ります。</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>ゲーム数：{0}</translation>
    </message>
    <message>
        <source>Open a Recorded Game</source>
        <translation>ゲームの記録を開く</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>ゲームを読み込む</translation>
    </message>
    <message>
        <source>Export This Game</source>
        <translation>このゲームを書き出す</translation>
    </message>
    <message>
        <source>Export All Listed Games</source>
        <translation>一覧のすべてのゲームを書き出す</translation>
    </message>
    <message>
        <source>Recorded games</source>
        <translation>ゲームの記録</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Its replay goes, and it no longer counts among anyone’s results.</source>
        <translation>リプレイが消え、誰の成績にも数えられなくなります。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>このゲームを削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>That did not work: {0}</source>
        <translation>うまくいきませんでした：{0}</translation>
    </message>
    <message>
        <source>These were left out:</source>
        <translation>次のものは除外されました：</translation>
    </message>
</context>
<context>
    <name>HistoryTabs</name>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Head to Head</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>A streak is wins in a row. In every game, the lower score is the better.</source>
        <translation>連勝は続けて勝った回数です。どのゲームも、スコアは低いほど好成績です。</translation>
    </message>
    <message>
        <source>A game counts when one of the two won it. Partners are not opponents.</source>
        <translation>2人のどちらかが勝ったゲームを数えます。パートナーは対戦相手に含みません。</translation>
    </message>
    <message>
        <source>A match is listed once it has a champion.</source>
        <translation>マッチは優勝者が決まると表示されます。</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Most wins: {0}, with {1}</source>
        <translation>最多勝：{0}、{1}勝</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Head Starts…</source>
        <translation>ハンデ…</translation>
    </message>
    <message>
        <source>Pairs…</source>
        <translation>ペア…</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>席をゆずる…</translation>
    </message>
    <message>
        <source>Finish Early…</source>
        <translation>早めに終える…</translation>
    </message>
    <message>
        <source>Abandon Game…</source>
        <translation>ゲームを中止…</translation>
    </message>
    <message>
        <source>Abandon this game?</source>
        <translation>このゲームを中止しますか？</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>ゲームを中止</translation>
    </message>
</context>
<context>
    <name>HostChoices</name>
    <message>
        <source>{0} plays with</source>
        <translation>{0}のパートナー</translation>
    </message>
    <message>
        <source>It counts as a real result.</source>
        <translation>正式な結果として記録されます。</translation>
    </message>
    <message>
        <source>To end it soon, with a winner, choose Finish Early.</source>
        <translation>勝者を決めて終わるには、「早めに終える」を選んでください。</translation>
    </message>
    <message>
        <source>Nobody wins it. Everyone keeps their seat for the next one.</source>
        <translation>勝者はなしです。席は次のゲームもそのままです。</translation>
    </message>
    <message>
        <source>Seat of {0}, who has left</source>
        <translation>{0}の席（退出済み）</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>{0}の席</translation>
    </message>
    <message>
        <source>{0} are waiting for a seat.</source>
        <translation>{0}が席を待っています。</translation>
    </message>
    <message>
        <source>{0} is waiting for a seat.</source>
        <translation>{0}が席を待っています。</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a Table</source>
        <translation>テーブルを作る</translation>
    </message>
    <message>
        <source>Open the Table</source>
        <translation>テーブルを開く</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>テーブル名</translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation>なし：誰でも参加できます</translation>
    </message>
    <message>
        <source>Code for guests, of {0} characters or more</source>
        <translation>ゲスト用の合言葉（{0}文字以上）</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>マッチ</translation>
    </message>
</context>
<context>
    <name>HostLostBar</name>
    <message>
        <source>Carry On Here</source>
        <translation>ここで続ける</translation>
    </message>
    <message>
        <source>Carry On Alone</source>
        <translation>ひとりで続ける</translation>
    </message>
    <message>
        <source>Carry On Anyway</source>
        <translation>それでも続ける</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>ホストがいなくなりました</translation>
    </message>
    <message>
        <source>Wait for them, or host the game on this computer. The others then follow by themselves and keep their hands. All other hidden cards are dealt afresh.</source>
        <translation>ホストを待つか、このパソコンでゲームを引き継いでください。ほかの人は手札を持ったまま自動で移ります。それ以外の伏せたカードは配り直されます。</translation>
    </message>
    <message>
        <source>Host the table on this computer, and the others follow.</source>
        <translation>このパソコンでテーブルを引き継ぐと、ほかの人も移ってきます。</translation>
    </message>
    <message>
        <source>Desktops here so far: {0}. It takes {1} to go on.</source>
        <translation>集まったパソコン：{0}台。続けるには{1}台必要です。</translation>
    </message>
    <message>
        <source>Gathering the others…</source>
        <translation>ほかの人を集めています…</translation>
    </message>
    <message>
        <source>It may be your own Wi-Fi that is down, while the game goes on without you. If you carry on alone, bots play for everyone else until they join you.</source>
        <translation>あなたの Wi-Fi が切れていて、ゲームは続いているのかもしれません。ひとりで続けると、ほかの人が合流するまでボットが代わりにプレイします。</translation>
    </message>
    <message>
        <source>Nobody else can be reached</source>
        <translation>誰にもつながりません</translation>
    </message>
    <message>
        <source>Only {0} of {1} desktops are here. The others may be playing on without you. If you carry on, bots play for them until they join you.</source>
        <translation>{1}台のうち{0}台しか集まっていません。ほかの人はゲームを続けているかもしれません。続けると、合流するまでボットが代わりにプレイします。</translation>
    </message>
    <message>
        <source>Too few can be reached</source>
        <translation>つながる人数が足りません</translation>
    </message>
    <message>
        <source>{0} is carrying the game on. You follow by yourself.</source>
        <translation>{0}がゲームを引き継ぎます。自動で移ります。</translation>
    </message>
    <message>
        <source>The others saw more of the game, so one of them must carry it on.</source>
        <translation>ほかの人のほうが先まで進んでいるため、その誰かが引き継ぐ必要があります。</translation>
    </message>
    <message>
        <source>{0} hosts the game now</source>
        <translation>{0}が新しいホストです</translation>
    </message>
    <message>
        <source>The game goes on from move {0}</source>
        <translation>{0}手目から再開します</translation>
    </message>
    <message>
        <source>Face-up cards, scores and the hands that were brought along are as they were. All other hidden cards were dealt afresh.</source>
        <translation>表向きのカード、スコア、持ち寄った手札はそのままです。それ以外の伏せたカードは配り直されました。</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>This game is not being saved.</source>
        <translation>このゲームは保存されていません。</translation>
    </message>
    <message>
        <source>Turn timer</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>No turn timer</source>
        <translation>制限時間なし</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>ヒントを許可</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>観戦中：{0}</translation>
    </message>
    <message>
        <source>Address: {0}
Code: {1}</source>
        <translation>アドレス：{0}
合言葉：{1}</translation>
    </message>
    <message>
        <source>Address: {0}</source>
        <translation>アドレス：{0}</translation>
    </message>
    <message>
        <source>This table is not on the network.</source>
        <translation>このテーブルは非公開です。</translation>
    </message>
    <message>
        <source>End this match?</source>
        <translation>このマッチを終了しますか？</translation>
    </message>
    <message>
        <source>End Match</source>
        <translation>マッチを終了</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds a turn</source>
        <translation>
            <numerusform>1ターン%n秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostWarning</name>
    <message>
        <source>Send these players away?</source>
        <translation>このプレイヤーを退出させますか？</translation>
    </message>
    <message>
        <source>Change the Rules</source>
        <translation>ルールを変更</translation>
    </message>
    <message>
        <source>Not everyone will see this.</source>
        <translation>表示されない人がいます。</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>続ける</translation>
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
        <translation>手札を見る</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>自分の番まで早送り</translation>
    </message>
    <message>
        <source>Put the HUD top right</source>
        <translation>HUD を右上に置く</translation>
    </message>
    <message>
        <source>Put the HUD under my seat</source>
        <translation>HUD を自分の席の下に置く</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Come and play! Paste this into Tableside’s Join by Address:</source>
        <translation>一緒に遊ぼう！Tableside の「アドレスで参加」にこれを貼り付けてください：</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite Phones</source>
        <translation>スマホを招待</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR コード</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Show it on the table between games</source>
        <translation>ゲームの合間にテーブルに表示する</translation>
    </message>
    <message>
        <source>A phone’s cards are not encrypted on the Wi-Fi, so anyone who listens in on it can read them.</source>
        <translation>スマホのカードは Wi-Fi 上で暗号化されないため、通信を傍受されると読まれるおそれがあります。</translation>
    </message>
    <message>
        <source>Withdraw Invitation</source>
        <translation>招待を取り消す</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>誰でも</translation>
    </message>
    <message>
        <source>Seat of {0}</source>
        <translation>{0}の席</translation>
    </message>
    <message>
        <source>On the network of {0}</source>
        <translation>{0} のネットワーク</translation>
    </message>
    <message>
        <source>This computer is on no network, so no phone can reach it.</source>
        <translation>このパソコンはネットワークに接続していないため、スマホからつながりません。</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as this computer, and point the camera at the code.</source>
        <translation>このパソコンと同じ Wi-Fi につなぎ、カメラをコードに向けてください。</translation>
    </message>
    <message>
        <source>{0} has the seat again.</source>
        <translation>{0}が席に戻りました。</translation>
    </message>
    <message>
        <source>This code gives one phone the seat and cards of {0}.</source>
        <translation>このコードで、スマホ1台が{0}の席とカードを引き継ぎます。</translation>
    </message>
    <message>
        <source>To watch on a TV, type {0} into its browser.</source>
        <translation>テレビで観戦するには、テレビのブラウザーに {0} と入力してください。</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join by Address</source>
        <translation>アドレスで参加</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Paste an invitation, or type an address. The host finds both on the Table tab of their side panel.</source>
        <translation>招待を貼り付けるか、アドレスを入力してください。どちらもホストのサイドパネルの「テーブル」タブにあります。</translation>
    </message>
    <message>
        <source>An invitation to {0}, with its code.</source>
        <translation>{0} への招待です（合言葉つき）。</translation>
    </message>
    <message>
        <source>An invitation to {0}.</source>
        <translation>{0} への招待です。</translation>
    </message>
    <message>
        <source>This is neither an invitation nor an address.</source>
        <translation>招待でもアドレスでもありません。</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>From the top down: {0}</source>
        <translation>上から順に：{0}</translation>
    </message>
</context>
<context>
    <name>LatecomerBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Give a Seat…</source>
        <translation>席をゆずる…</translation>
    </message>
    <message>
        <source>They can take over a bot’s cards now, or wait for the next game.</source>
        <translation>今すぐボットのカードを引き継ぐか、次のゲームを待てます。</translation>
    </message>
    <message>
        <source>They are seated for the next game, if there is room.</source>
        <translation>空きがあれば、次のゲームで席につきます。</translation>
    </message>
</context>
<context>
    <name>Legends</name>
    <message>
        <source>Clear Table</source>
        <translation>片づける</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>今は使えません</translation>
    </message>
    <message>
        <source>{0} · Cancel</source>
        <translation>{0} · 中止</translation>
    </message>
    <message>
        <source>Cancel Start</source>
        <translation>スタート中止</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>席につく</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>New Match</source>
        <translation>新しいマッチ</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>Length</name>
    <message>
        <source>A very long game: about {0} with {1} players.</source>
        <translation>かなり長いゲームです：{1}人で約{0}。</translation>
    </message>
    <message>
        <source>About {0} with {1} players.</source>
        <translation>{1}人で約{0}です。</translation>
    </message>
    <message>
        <source>{0} hours</source>
        <translation>{0}時間</translation>
    </message>
    <message>
        <source>{0} minutes</source>
        <translation>{0}分</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Easy</source>
        <translation>よわい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>つよい</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}、{1}</translation>
    </message>
    <message>
        <source>{0}, and {1}</source>
        <translation>{0}、{1}</translation>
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
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>{0}’s table</source>
        <translation>{0}のテーブル</translation>
    </message>
    <message>
        <source>Host a Table</source>
        <translation>テーブルを作る</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>大画面でホスト</translation>
    </message>
    <message>
        <source>Join by Address</source>
        <translation>アドレスで参加</translation>
    </message>
    <message>
        <source>A card table for everyone on your network</source>
        <translation>同じネットワークのみんなで囲むカードテーブル</translation>
    </message>
    <message>
        <source>History and Replays</source>
        <translation>履歴とリプレイ</translation>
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
        <translation>コピー</translation>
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
        <translation>{0} を開いています…</translation>
    </message>
    <message>
        <source>Joining {0}…</source>
        <translation>{0} に参加しています…</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>はじめてのゲーム</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>ゲームから退出しますか？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you join this table again.</source>
        <translation>このテーブルに戻るまで、ボットが代わりにプレイします。</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>First to {0} points</source>
        <translation>{0}点先取</translation>
    </message>
    <message>
        <source>First to win a game</source>
        <translation>1勝先取</translation>
    </message>
    <message>
        <source>First to {0} wins</source>
        <translation>{0}勝先取</translation>
    </message>
    <message>
        <source>Most wins in {0} games</source>
        <translation>{0}ゲームで最多勝</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>マッチなし</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>必要な勝利数</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Points needed</source>
        <translation>必要な点数</translation>
    </message>
    <message>
        <source>This game has no points, so the match is off.</source>
        <translation>このゲームには点数がないため、マッチはオフになりました。</translation>
    </message>
    <message>
        <source>The match under way ends with no champion, and its scores go.</source>
        <translation>進行中のマッチは優勝者なしで終わり、スコアは消えます。</translation>
    </message>
</context>
<context>
    <name>MatchForm</name>
    <message>
        <source>Match</source>
        <translation>マッチ</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Table</source>
        <translation>テーブル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>プレイヤー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>リプレイを閉じる</translation>
    </message>
    <message>
        <source>Host a Table…</source>
        <translation>テーブルを作る…</translation>
    </message>
    <message>
        <source>Host on the Big Screen</source>
        <translation>大画面でホスト</translation>
    </message>
    <message>
        <source>Join by Address…</source>
        <translation>アドレスで参加…</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>テーブルから退出</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>履歴…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>テーブルクロス</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Text Size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>おそい</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>はやい</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>一瞬</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Reduced Motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Keep Sums Showing</source>
        <translation>合計を常に表示</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Move the HUD</source>
        <translation>HUD を移動</translation>
    </message>
    <message>
        <source>Dock the HUD</source>
        <translation>HUD を固定</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>配置をリセット</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Table View</source>
        <translation>テーブル全体</translation>
    </message>
    <message>
        <source>Player Menu…</source>
        <translation>プレイヤーメニュー…</translation>
    </message>
    <message>
        <source>Warn Before a Hasty Discard</source>
        <translation>うっかり捨てる前に警告</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Guided Game of {0}</source>
        <translation>{0} のチュートリアル</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>このパソコンを診断…</translation>
    </message>
    <message>
        <source>About Tableside</source>
        <translation>Tableside について</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>The game is paused</source>
        <translation>ゲームを一時停止しました</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>ゲームを再開します</translation>
    </message>
    <message>
        <source>Dealing in three seconds</source>
        <translation>3秒後に配ります</translation>
    </message>
    <message>
        <source>{0} sat down</source>
        <translation>{0}が席につきました</translation>
    </message>
    <message>
        <source>{0} lost the connection</source>
        <translation>{0}の接続が切れました</translation>
    </message>
    <message>
        <source>{0} is back</source>
        <translation>{0}が戻りました</translation>
    </message>
    <message>
        <source>{0} left, and a bot plays on for them</source>
        <translation>{0}が退出し、ボットが代わりにプレイします</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>{0}が退出しました</translation>
    </message>
    <message>
        <source>{0} is watching</source>
        <translation>{0}が観戦しています</translation>
    </message>
    <message>
        <source>{0} took a move back</source>
        <translation>{0}が1手戻しました</translation>
    </message>
    <message>
        <source>{0} ran out of time</source>
        <translation>{0}は時間切れです</translation>
    </message>
    <message>
        <source>The host chose to finish early</source>
        <translation>ホストが早めに終えることにしました</translation>
    </message>
    <message>
        <source>{0} took the game over, and hidden cards were dealt afresh</source>
        <translation>{0}がゲームを引き継ぎ、伏せたカードは配り直されました</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>シャッフルなし</translation>
    </message>
    <message>
        <source>A prepared position: these cards were not shuffled</source>
        <translation>用意された局面です：カードはシャッフルされていません</translation>
    </message>
    <message>
        <source>The host abandoned the game</source>
        <translation>ホストがゲームを中止しました</translation>
    </message>
</context>
<context>
    <name>Pacing</name>
    <message>
        <source>Skip to My Turn</source>
        <translation>自分の番まで早送り</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0}が観戦を希望しています。</translation>
    </message>
    <message>
        <source>Watching: {0}</source>
        <translation>観戦中：{0}</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>{0}を待っています</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>The host did not let you watch.</source>
        <translation>ホストが観戦を許可しませんでした。</translation>
    </message>
    <message>
        <source>Waiting for the host’s answer…</source>
        <translation>ホストの返事を待っています…</translation>
    </message>
    <message>
        <source>You have left the table.</source>
        <translation>テーブルから退出しました。</translation>
    </message>
    <message>
        <source>This table is now open in another tab.</source>
        <translation>このテーブルは別のタブで開かれています。</translation>
    </message>
    <message>
        <source>The game has a new host. Ask them for your seat’s code.</source>
        <translation>ホストが替わりました。新しいホストにあなたの席のコードを見せてもらってください。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Saved Rules</source>
        <translation>保存したルール</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>マッチ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>ペアを抽選</translation>
    </message>
    <message>
        <source>Head Starts in {0}</source>
        <translation>{0} のハンデ</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>The bot leaves, and {0} plays on with its cards at once.</source>
        <translation>ボットが抜け、{0}がそのカードを引き継いですぐにプレイします。</translation>
    </message>
    <message>
        <source>Give {0} a Seat</source>
        <translation>{0}に席をゆずる</translation>
    </message>
    <message>
        <source>Let a Bot Play for {0}</source>
        <translation>{0}の代わりをボットに任せる</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Finish Early</source>
        <translation>早めに終える</translation>
    </message>
    <message>
        <source>Abandon Game</source>
        <translation>ゲームを中止</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>席に戻るまで、ボットが代わりにプレイします。</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>席につく</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>席を立つ</translation>
    </message>
    <message>
        <source>Leave Table</source>
        <translation>テーブルから退出</translation>
    </message>
    <message>
        <source>Tableside</source>
        <translation>Tableside</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Ask to Watch</source>
        <translation>観戦を申し込む</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>テレビ</translation>
    </message>
    <message>
        <source>To play, scan the code on the host’s screen. From here you can only watch.</source>
        <translation>プレイするには、ホストの画面のコードを読み取ってください。ここからは観戦だけできます。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>The table does not answer. Check that you are on the host’s Wi-Fi, and switch mobile data off. If the game has a new host, ask them for your seat’s code.</source>
        <translation>テーブルが応答しません。ホストと同じ Wi-Fi につないでいるか確認し、モバイルデータを切ってください。ホストが替わった場合は、あなたの席のコードを見せてもらってください。</translation>
    </message>
    <message>
        <source>The table is there, but this browser cannot connect to it. Switch off Private Relay or a VPN, or try another browser.</source>
        <translation>テーブルはありますが、このブラウザーから接続できません。プライベートリレーや VPN を切るか、別のブラウザーをお試しください。</translation>
    </message>
    <message>
        <source>Come Back</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>メッセージを入力</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ベル</translation>
    </message>
    <message>
        <source>Card sounds</source>
        <translation>カードの効果音</translation>
    </message>
    <message>
        <source>Sounds for big moments</source>
        <translation>見せ場の効果音</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>テーブルクロス</translation>
    </message>
    <message>
        <source>Card Backs</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート中</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>From the top down</source>
        <translation>上から順に</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>累計</translation>
    </message>
    <message>
        <source>Game and Bots</source>
        <translation>ゲームとボット</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Give a Seat</source>
        <translation>席をゆずる</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, so a new partner changes places.</source>
        <translation>パートナーは向かい合って座るため、組み替えると席が入れ替わります。</translation>
    </message>
    <message>
        <source>Draw Pairs</source>
        <translation>ペアを抽選</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Point of view</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>すべてのカード</translation>
    </message>
    <message>
        <source>As {0} saw it</source>
        <translation>{0}の視点</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PilePreview</name>
    <message>
        <source>From the top down</source>
        <translation>上から順に</translation>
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
            <numerusform>%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変化あり</translation>
    </message>
    <message>
        <source>Hand: {0}</source>
        <translation>手札：{0}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>裏向き</translation>
    </message>
    <message>
        <source>possible target</source>
        <translation>置けます</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>選択中</translation>
    </message>
</context>
<context>
    <name>PlaybackControls</name>
    <message>
        <source>Step Back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>{0}手目／全{1}手</translation>
    </message>
</context>
<context>
    <name>PlayerMenu</name>
    <message>
        <source>Player Menu</source>
        <translation>プレイヤーメニュー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>席</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ベル</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>{0}’s turn</source>
        <translation>{0}の番</translation>
    </message>
    <message>
        <source>{0}’s hand</source>
        <translation>{0}の手札</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>あなたの手札</translation>
    </message>
    <message>
        <source>The connection broke. Tableside is looking for the table again.</source>
        <translation>接続が切れました。テーブルを探し直しています。</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>配っています…</translation>
    </message>
    <message>
        <source>You get a seat in the next game, or a bot’s from the host.</source>
        <translation>次のゲームから参加できます。ホストがボットの席をゆずることもあります。</translation>
    </message>
    <message>
        <source>Everyone but {0}, please look away.</source>
        <translation>{0}以外の人は、画面を見ないでください。</translation>
    </message>
    <message>
        <source>The game is about to start. Anyone can cancel.</source>
        <translation>まもなく始まります。誰でも中止できます。</translation>
    </message>
    <message>
        <source>Choose Sit Down to join in.</source>
        <translation>「席につく」で参加できます。</translation>
    </message>
    <message>
        <source>Press Start when everyone is here.</source>
        <translation>全員そろったら「スタート」！</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four.</source>
        <translation>ペア戦には4人以上の偶数の人数が必要です。</translation>
    </message>
    <message>
        <source>Wait for others, or add a bot.</source>
        <translation>ほかの人を待つか、ボットを追加しましょう。</translation>
    </message>
    <message>
        <source>Waiting for more players.</source>
        <translation>ほかのプレイヤーを待っています。</translation>
    </message>
    <message>
        <source>you are next</source>
        <translation>次はあなた</translation>
    </message>
    <message>
        <source>{0} is next</source>
        <translation>次は{0}</translation>
    </message>
    <message>
        <source>Everyone’s turn</source>
        <translation>全員の番</translation>
    </message>
    <message>
        <source>Waiting for {0}</source>
        <translation>{0}を待っています</translation>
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
        <translation>テーブルに拒否されました（{0}）。</translation>
    </message>
    <message>
        <source>No table called “{0}” was found on this network.</source>
        <translation>「{0}」というテーブルは、このネットワークに見つかりません。</translation>
    </message>
    <message>
        <source>Several tables are called “{0}”. Choose one below.</source>
        <translation>「{0}」というテーブルが複数あります。下から選んでください。</translation>
    </message>
    <message>
        <source>No table is open at {0}. It may have just closed.</source>
        <translation>{0} に開いているテーブルはありません。閉じたばかりかもしれません。</translation>
    </message>
    <message>
        <source>{0} does not answer. It may be off, or have a firewall.</source>
        <translation>{0} が応答しません。電源が切れているか、ファイアウォールがあるのかもしれません。</translation>
    </message>
    <message>
        <source>{0} cannot be reached from this network.</source>
        <translation>このネットワークから {0} には接続できません。</translation>
    </message>
    <message>
        <source>No computer is called {0}.</source>
        <translation>{0} という名前のパソコンはありません。</translation>
    </message>
    <message>
        <source>What answers at {0} is not a Tableside table.</source>
        <translation>{0} で応答しているのは Tableside のテーブルではありません。</translation>
    </message>
    <message>
        <source>What answers at {0} is not the table that was listed.</source>
        <translation>{0} で応答しているのは、一覧にあったテーブルではありません。</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Please update your Tableside.</source>
        <translation>テーブルは Tableside {0}（プロトコル {1}）、あなたは {2}（プロトコル {3}）です。Tableside を更新してください。</translation>
    </message>
    <message>
        <source>The table runs Tableside {0} (protocol {1}), and you have {2} (protocol {3}). Ask the host to update.</source>
        <translation>テーブルは Tableside {0}（プロトコル {1}）、あなたは {2}（プロトコル {3}）です。ホストに更新を頼んでください。</translation>
    </message>
    <message>
        <source>That table plays “{0}”, which needs a newer Tableside than yours.</source>
        <translation>そのテーブルの「{0}」で遊ぶには、新しい Tableside が必要です。</translation>
    </message>
    <message>
        <source>The table could not be opened to the network: {0}.</source>
        <translation>テーブルをネットワークに公開できませんでした：{0}。</translation>
    </message>
    <message>
        <source>Phones could not be invited: {0}.</source>
        <translation>スマホを招待できませんでした：{0}。</translation>
    </message>
    <message>
        <source>Lobbies cannot list this table ({0}). Guests can still join by address.</source>
        <translation>このテーブルはロビーに表示されません（{0}）。アドレスでなら参加できます。</translation>
    </message>
    <message>
        <source>Tableside cannot look for tables ({0}). You can still join by address.</source>
        <translation>テーブルを検索できません（{0}）。アドレスでなら参加できます。</translation>
    </message>
    <message>
        <source>The host closed the table.</source>
        <translation>ホストがテーブルを閉じました。</translation>
    </message>
    <message>
        <source>The host saved the game, to go on with it later.</source>
        <translation>あとで続けるため、ホストがゲームを保存しました。</translation>
    </message>
    <message>
        <source>This game is not being saved ({0}). Play goes on.</source>
        <translation>このゲームは保存されていません（{0}）。プレイは続けられます。</translation>
    </message>
    <message>
        <source>The game is being saved again.</source>
        <translation>ゲームの保存が再開されました。</translation>
    </message>
    <message>
        <source>The saved game is damaged after move {0}, and goes on from there.</source>
        <translation>保存したゲームは{0}手目より後が壊れているため、そこから再開します。</translation>
    </message>
    <message>
        <source>Another version of this game goes on. Yours, at move {0}, is in your lobby.</source>
        <translation>このゲームは別の進行で続いています。あなたの進行（{0}手目）はロビーに残っています。</translation>
    </message>
    <message>
        <source>A guest saw this game end. Your save stays in the lobby.</source>
        <translation>ゲストの側でこのゲームは終了しています。保存データはロビーに残ります。</translation>
    </message>
    <message>
        <source>{0} needs a newer Tableside to play with {1}.</source>
        <translation>{0}が {1} で遊ぶには、新しい Tableside が必要です。</translation>
    </message>
    <message>
        <source>These players would need a newer Tableside for that: {0}.</source>
        <translation>次のプレイヤーには新しい Tableside が必要です：{0}。</translation>
    </message>
    <message>
        <source>{0} plays along, but needs a newer Tableside to see matches, head starts and Finish Early.</source>
        <translation>{0}も一緒に遊べますが、マッチ、ハンデ、「早めに終える」の表示には新しい Tableside が必要です。</translation>
    </message>
    <message>
        <source>These players have an older Tableside: {0}. They can play along, but it will not tell them of this, so please do.</source>
        <translation>次のプレイヤーの Tableside は古いバージョンです：{0}。一緒に遊べますが、このことは表示されないので伝えてあげてください。</translation>
    </message>
    <message>
        <source>Partners need an even number of players, from four. This table has {0}.</source>
        <translation>ペア戦には4人以上の偶数の人数が必要です。今は{0}人です。</translation>
    </message>
    <message>
        <source>That game has no points. A match for points needs one that has.</source>
        <translation>そのゲームには点数がありません。点数制のマッチには、点数のあるゲームが必要です。</translation>
    </message>
    <message>
        <source>This game is finishing already.</source>
        <translation>このゲームはすでに終了に向かっています。</translation>
    </message>
    <message>
        <source>{0} is not waiting for a seat.</source>
        <translation>{0}は席を待っていません。</translation>
    </message>
    <message>
        <source>None of the table’s own bots has that seat.</source>
        <translation>その席にいるのは、このテーブルのボットではありません。</translation>
    </message>
    <message>
        <source>Bots hurry only when you are the only person here.</source>
        <translation>早送りできるのは、人間があなただけのときです。</translation>
    </message>
    <message>
        <source>Nobody sits on that stool.</source>
        <translation>そのイスには誰も座っていません。</translation>
    </message>
    <message>
        <source>The table cannot play by those rules ({0}).</source>
        <translation>そのルールでは遊べません（{0}）。</translation>
    </message>
    <message>
        <source>That name has several seats at this table, such as “{0}” and “{1}”.</source>
        <translation>その名前の席は、「{0}」や「{1}」など複数あります。</translation>
    </message>
    <message>
        <source>The table could not be opened: {0}.</source>
        <translation>テーブルを開けませんでした：{0}。</translation>
    </message>
    <message>
        <source>Saved games cannot be read ({0}).</source>
        <translation>保存したゲームを読み込めません（{0}）。</translation>
    </message>
    <message>
        <source>The connection to the table was lost.</source>
        <translation>テーブルとの接続が切れました。</translation>
    </message>
    <message>
        <source>You left the table, because it sent nonsense ({0}).</source>
        <translation>不正なデータが届いたため、テーブルから退出しました（{0}）。</translation>
    </message>
    <message>
        <source>You left the table, because it sent too much at once.</source>
        <translation>一度に大量のデータが届いたため、テーブルから退出しました。</translation>
    </message>
    <message>
        <source>This table has a code.</source>
        <translation>このテーブルには合言葉があります。</translation>
    </message>
    <message>
        <source>That is not this table’s code.</source>
        <translation>このテーブルの合言葉ではありません。</translation>
    </message>
    <message>
        <source>This table has no code, so it may not be the one that you mean.</source>
        <translation>このテーブルには合言葉がありません。別のテーブルかもしれません。</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Try again in a minute.</source>
        <translation>合言葉の間違いが多すぎます。1分後にもう一度お試しください。</translation>
    </message>
    <message>
        <source>The table is changing hosts. Try again shortly.</source>
        <translation>ホストの交代中です。少し待ってからお試しください。</translation>
    </message>
    <message>
        <source>The table hung up, because it got too many requests.</source>
        <translation>リクエストが多すぎたため、テーブルに切断されました。</translation>
    </message>
    <message>
        <source>A game is being played. Seats open again when it ends.</source>
        <translation>ゲーム中です。終わると席につけます。</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>満席です。</translation>
    </message>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>名前は1～{0}文字にしてください。</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>それができるのはホストだけです。</translation>
    </message>
    <message>
        <source>It takes {0} to play. Wait for someone, or add a bot.</source>
        <translation>{0}人必要です。誰かを待つか、ボットを追加してください。</translation>
    </message>
    <message>
        <source>That game seats only {0}.</source>
        <translation>そのゲームは{0}人までです。</translation>
    </message>
    <message>
        <source>No game is being played.</source>
        <translation>進行中のゲームはありません。</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>まだあなたの番ではありません。</translation>
    </message>
    <message>
        <source>The host removed you from the table.</source>
        <translation>ホストによってテーブルから外されました。</translation>
    </message>
    <message>
        <source>You have sat down at this table from somewhere else.</source>
        <translation>別の場所からこのテーブルの席につきました。</translation>
    </message>
    <message>
        <source>Someone else has that stool.</source>
        <translation>そのイスにはほかの人が座っています。</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>観戦中は操作できません。</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>観戦しています。</translation>
    </message>
    <message>
        <source>Only {0} people can watch.</source>
        <translation>観戦できるのは{0}人までです。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ゲームは一時停止中です。</translation>
    </message>
    <message>
        <source>A move cannot be undone once you have seen a new card.</source>
        <translation>新しいカードを見たあとは、手を戻せません。</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment.</source>
        <translation>操作が多すぎます。少し待ってください。</translation>
    </message>
    <message>
        <source>Not that one yet. Follow the guide in the HUD.</source>
        <translation>それはまだです。HUD の案内に従ってください。</translation>
    </message>
    <message>
        <source>First ask for your hand, in the HUD.</source>
        <translation>先に HUD で手札を表示してください。</translation>
    </message>
    <message>
        <source>Your settings could not be read, so they start afresh. The old file is {0}.</source>
        <translation>設定を読み込めなかったため、初期状態に戻しました。元のファイルは {0} です。</translation>
    </message>
    <message>
        <source>Your choices cannot be saved to {0}.</source>
        <translation>設定を {0} に保存できません。</translation>
    </message>
    <message>
        <source>That game cannot be replayed ({0}).</source>
        <translation>そのゲームはリプレイできません（{0}）。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは終了しました。</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0}の勝ち！</translation>
    </message>
    <message>
        <source>{0} win!</source>
        <translation>{0}の勝ち！</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0}が同点で勝ち！</translation>
    </message>
    <message>
        <source>{0} wins the match!</source>
        <translation>{0}がマッチ優勝！</translation>
    </message>
    <message>
        <source>{0} win the match!</source>
        <translation>{0}がマッチ優勝！</translation>
    </message>
    <message>
        <source>A tie, so the match goes on</source>
        <translation>同点のため、マッチは続きます</translation>
    </message>
    <message>
        <source>After game {0}</source>
        <translation>第{0}ゲーム終了時</translation>
    </message>
    <message>
        <source>Longest turn: {0} cards, by {1}</source>
        <translation>最長ターン：{1}の{0}枚</translation>
    </message>
    <message>
        <source>The game was finished early</source>
        <translation>ゲームは早めに終了しました</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>head start {0}</source>
        <translation>ハンデ {0}</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>ハウスルール</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>このルールにする</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>That also set “{0}” to “{1}”.</source>
        <translation>あわせて「{0}」を「{1}」にしました。</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
</context>
<context>
    <name>SavedCard</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>earlier version, move {0}</source>
        <translation>以前の進行、{0}手目</translation>
    </message>
    <message>
        <source>game {0} is next</source>
        <translation>次は第{0}ゲーム</translation>
    </message>
    <message>
        <source>in game {0}</source>
        <translation>第{0}ゲームの途中</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Games to resume</source>
        <translation>再開できるゲーム</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>このゲームを削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>SavedRules</name>
    <message>
        <source>A name needs 1 to {0} characters.</source>
        <translation>名前は1～{0}文字にしてください。</translation>
    </message>
    <message>
        <source>A game can have {0} sets of saved rules. Delete one first.</source>
        <translation>保存できるルールは、ゲームごとに{0}件までです。先にどれかを削除してください。</translation>
    </message>
    <message>
        <source>Save These Rules</source>
        <translation>このルールを保存</translation>
    </message>
    <message>
        <source>Name for these rules</source>
        <translation>ルールの名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Delete Saved Rules</source>
        <translation>保存したルールを削除</translation>
    </message>
    <message>
        <source>“{0}” will be deleted. The table keeps its present rules.</source>
        <translation>「{0}」を削除します。テーブルの今のルールは変わりません。</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Chart of the totals</source>
        <translation>累計のグラフ</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <translation>スコア表</translation>
    </message>
    <message>
        <source>Gold marks each round’s winner.</source>
        <translation>金色は各ラウンドの勝者です。</translation>
    </message>
    <message>
        <source>No round has been saved yet.</source>
        <translation>記録されたラウンドはまだありません。</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>The game went on without you</source>
        <translation>あなたのいない間もゲームは続いています</translation>
    </message>
    <message>
        <source>{0} hosts “{1}” now. A bot plays for you until you take your seat.</source>
        <translation>今は{0}が「{1}」のホストです。席に戻るまで、ボットが代わりにプレイします。</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>席に戻る</translation>
    </message>
    <message>
        <source>Your own version of the game stays in the lobby.</source>
        <translation>あなたの側の進行はロビーに残ります。</translation>
    </message>
    <message>
        <source>Which seat is yours?</source>
        <translation>あなたの席はどれですか？</translation>
    </message>
    <message>
        <source>Several players of your name sat at this table from this computer.</source>
        <translation>このパソコンから、同じ名前のプレイヤーが複数このテーブルに参加していました。</translation>
    </message>
</context>
<context>
    <name>SeatPage</name>
    <message>
        <source>Stool {0}</source>
        <translation>イス {0}</translation>
    </message>
    <message>
        <source>You get your favourite stool whenever it is vacant.</source>
        <translation>空いていれば、いつもお気に入りのイスに座れます。</translation>
    </message>
    <message>
        <source>You move when this game ends, so that the order of play holds.</source>
        <translation>順番が変わらないよう、このゲームが終わってから移動します。</translation>
    </message>
    <message>
        <source>Choose a vacant stool, and you move straight there.</source>
        <translation>空いているイスを選ぶと、すぐに移動します。</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>with {0}</source>
        <translation>{0}とペア</translation>
    </message>
    <message>
        <source>in turn</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次の番</translation>
    </message>
    <message>
        <source>last turn: {0}</source>
        <translation>前のターン：{0}</translation>
    </message>
    <message>
        <source>Stool {0}: {1}</source>
        <translation>イス {0}：{1}</translation>
    </message>
    <message>
        <source>vacant</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>トップ</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>パートナー</translation>
    </message>
    <message>
        <source>wins: {0}</source>
        <translation>勝利数：{0}</translation>
    </message>
    <message>
        <source>in the match: {0}</source>
        <translation>マッチ：{0}</translation>
    </message>
    <message>
        <source>head start: {0}</source>
        <translation>ハンデ：{0}</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>HUD closed</source>
        <translation>HUD 非表示</translation>
    </message>
    <message>
        <source>you, the host</source>
        <translation>あなた（ホスト）</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>bot · {0}</source>
        <translation>ボット · {0}</translation>
    </message>
    <message>
        <source>bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>ここに座る</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>プレイヤーメニュー</translation>
    </message>
    <message>
        <source>Level, or remove</source>
        <translation>強さの変更／外す</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>カード間を移動</translation>
    </message>
    <message>
        <source>Choose a card, put it down, or press a legend</source>
        <translation>カードを選ぶ、置く、テーブルのボタンを押す</translation>
    </message>
    <message>
        <source>Choose that card of your hand</source>
        <translation>その位置の手札を選ぶ</translation>
    </message>
    <message>
        <source>Next place where a move can go on</source>
        <translation>次に操作できる場所へ</translation>
    </message>
    <message>
        <source>Through your hand</source>
        <translation>手札を順に移動</translation>
    </message>
    <message>
        <source>Through your own cards on the table</source>
        <translation>自分の場のカードを順に移動</translation>
    </message>
    <message>
        <source>Through the middle of the table</source>
        <translation>テーブル中央を順に移動</translation>
    </message>
    <message>
        <source>Through the players</source>
        <translation>プレイヤーを順に移動</translation>
    </message>
    <message>
        <source>Look through a discard pile</source>
        <translation>捨て札の中身を見る</translation>
    </message>
    <message>
        <source>Have the screen reader say what to do</source>
        <translation>次にすることを読み上げる</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
    <message>
        <source>Put the card back, and return to the table</source>
        <translation>カードを戻してテーブルに戻る</translation>
    </message>
    <message>
        <source>Between table, panels and buttons</source>
        <translation>テーブル、パネル、ボタン間を移動</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Start / Count / End Round</source>
        <translation>スタート／数える／精算</translation>
    </message>
    <message>
        <source>Player Menu</source>
        <translation>プレイヤーメニュー</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Skip to My Turn</source>
        <translation>自分の番まで早送り</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Side Panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
</context>
<context>
    <name>Skippy</name>
    <message>
        <source>Welcome! You win by emptying your stock, on the gold mat. Click its 1, and then the marked build pile.</source>
        <translation>ようこそ！金色のマットのストックをなくせば勝ちです。ストックの1をクリックし、印のついた台札をクリックしましょう。</translation>
    </message>
    <message>
        <source>Piles climb from 1 to 12. Build the 2 from your hand.</source>
        <translation>台札は1から12まで順に重ねます。手札の2を出しましょう。</translation>
    </message>
    <message>
        <source>You can drag a card too. Build your 3.</source>
        <translation>カードはドラッグでも動かせます。3を出しましょう。</translation>
    </message>
    <message>
        <source>Now the 4 on your stock fits.</source>
        <translation>これでストックの4が出せます。</translation>
    </message>
    <message>
        <source>You have no 5, but a Wild stands for any number. Build it.</source>
        <translation>5はありませんが、ワイルドはどの数の代わりにもなります。出しましょう。</translation>
    </message>
    <message>
        <source>That makes way for the 6 on your stock.</source>
        <translation>これでストックの6につながります。</translation>
    </message>
    <message>
        <source>Nothing else fits. End your turn by discarding the 9. You can use it later.</source>
        <translation>もう出せません。9を捨ててターンを終えましょう。捨て札はあとで使えます。</translation>
    </message>
    <message>
        <source>Your hand is full again. Build the Draw card: it ends your turn, but every other stock grows by one.</source>
        <translation>手札が補充されました。ドローを出しましょう。ターンは終わりますが、ほかの全員のストックが1枚増えます。</translation>
    </message>
    <message>
        <source>Head for your last stock card. Build the 7.</source>
        <translation>最後のストックを目指します。7を出しましょう。</translation>
    </message>
    <message>
        <source>No Wilds stands for the 8, and only a real 9 may follow it.</source>
        <translation>ワイルド禁止は8の代わりになり、その上には本物の9しか出せません。</translation>
    </message>
    <message>
        <source>You saved a 9 on your discard pile. Build it.</source>
        <translation>捨て札に取っておいた9を出しましょう。</translation>
    </message>
    <message>
        <source>Build your last stock card, and win!</source>
        <translation>最後のストックを出して、勝ちましょう！</translation>
    </message>
    <message>
        <source>This looks like your best move.</source>
        <translation>これが一番よさそうです。</translation>
    </message>
    <message>
        <source>This is your last stock card: build it and win!</source>
        <translation>最後のストックです。出せば勝ちです！</translation>
    </message>
    <message>
        <source>Your stock card fits, and each one brings the win nearer.</source>
        <translation>ストックのカードが出せます。1枚ごとに勝ちが近づきます。</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your stock.</source>
        <translation>これでストックの{0}につながります。</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your stock later.</source>
        <translation>先にこれを出し、ストックの{0}はあとで出しましょう。</translation>
    </message>
    <message>
        <source>Draw makes other stocks longer, and saves you a discard.</source>
        <translation>ドローはほかの人のストックを増やし、捨てずにすみます。</translation>
    </message>
    <message>
        <source>Reverse ends your turn without a discard.</source>
        <translation>リバースなら、捨てずにターンを終えられます。</translation>
    </message>
    <message>
        <source>You can build your whole hand and get five new cards.</source>
        <translation>手札を出しきって、新しく5枚もらえます。</translation>
    </message>
    <message>
        <source>You can take this pile past the next player’s {0}.</source>
        <translation>この台札を、次の人の{0}より先まで進められます。</translation>
    </message>
    <message>
        <source>After No Wilds, this pile takes only a real {0}.</source>
        <translation>ワイルド禁止の上には、本物の{0}しか出せません。</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your stock.</source>
        <translation>これで台札がストックの{0}に近づきます。</translation>
    </message>
    <message>
        <source>This makes room in your hand for a new card.</source>
        <translation>これで手札に新しいカードの空きができます。</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your discard pile.</source>
        <translation>これで捨て札の{0}が使えるようになります。</translation>
    </message>
    <message>
        <source>This makes room on your discard piles.</source>
        <translation>これで捨て札に余裕ができます。</translation>
    </message>
    <message>
        <source>Discard, rather than build up to the next player’s {0}.</source>
        <translation>次の人の{0}につなげるより、捨てましょう。</translation>
    </message>
    <message>
        <source>On an empty pile, this card buries nothing.</source>
        <translation>空いている場所なら、ほかのカードが埋もれません。</translation>
    </message>
    <message>
        <source>On another {0}, this card hides nothing new.</source>
        <translation>同じ{0}の上なら、新たに隠れるカードはありません。</translation>
    </message>
    <message>
        <source>With the {0} on the {1}, they will come off in order.</source>
        <translation>{1}の上に{0}を置けば、順番に出せます。</translation>
    </message>
    <message>
        <source>Discarding the {0} here leaves your cards best placed.</source>
        <translation>{0}をここに捨てるのが、一番よい形です。</translation>
    </message>
    <message>
        <source>Your partner’s stock card fits, and it counts as much as yours.</source>
        <translation>パートナーのストックが出せます。自分のストックと同じ価値があります。</translation>
    </message>
    <message>
        <source>This makes way for the {0} on your partner’s stock.</source>
        <translation>これでパートナーのストックの{0}につながります。</translation>
    </message>
    <message>
        <source>Build this first, and the {0} on your partner’s stock later.</source>
        <translation>先にこれを出し、パートナーのストックの{0}はあとで出しましょう。</translation>
    </message>
    <message>
        <source>This brings a pile nearer to the {0} on your partner’s stock.</source>
        <translation>これで台札がパートナーのストックの{0}に近づきます。</translation>
    </message>
    <message>
        <source>This uncovers the {0} on your partner’s discard pile.</source>
        <translation>これでパートナーの捨て札の{0}が使えるようになります。</translation>
    </message>
    <message>
        <source>This makes room on your partner’s discard piles.</source>
        <translation>これでパートナーの捨て札に余裕ができます。</translation>
    </message>
    <message>
        <source>This is your pair’s last stock card: build it and win!</source>
        <translation>ペアの最後のストックです。出せば勝ちです！</translation>
    </message>
    <message>
        <source>Draw makes your opponents’ stocks longer, and spares your partner’s.</source>
        <translation>ドローは相手のストックを増やし、パートナーには影響しません。</translation>
    </message>
    <message>
        <source>You can take this pile past your opponents’ {0}.</source>
        <translation>この台札を、相手の{0}より先まで進められます。</translation>
    </message>
    <message>
        <source>Discard, rather than build up to your opponents’ {0}.</source>
        <translation>相手の{0}につなげるより、捨てましょう。</translation>
    </message>
    <message>
        <source>The smallest stock wins now, and Draw makes others longer.</source>
        <translation>今はストックが最も少ない人の勝ちです。ドローでほかの人のストックを増やせます。</translation>
    </message>
    <message>
        <source>No more stock cards are within reach, so end your last turn.</source>
        <translation>もう出せるストックはありません。最後のターンを終えましょう。</translation>
    </message>
    <message>
        <source>Empty your stock</source>
        <translation>ストックをなくす</translation>
    </message>
    <message>
        <source>Your stock is the pile on the gold mat. Only its top card shows. The first player to get rid of their whole stock wins.</source>
        <translation>ストックは金色のマットの上の山で、一番上のカードだけが見えます。最初にストックをすべて出しきった人の勝ちです。</translation>
    </message>
    <message>
        <source>Build from 1 to 12</source>
        <translation>1から12まで重ねる</translation>
    </message>
    <message>
        <source>The four build piles in the middle belong to everyone. Each starts at 1 and climbs by one. At 12 it is cleared away, and its place is free again.</source>
        <translation>中央の4つの台札は全員の共有です。1から始めて1つずつ重ねます。12になると片づけられ、その場所がまた空きます。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Your hand is filled up to five. Build as many cards as you like, from your hand, your stock and the tops of your four discard piles: pick a card and then a pile, or drag it there. If you build your whole hand, you get five more.</source>
        <translation>手札が5枚まで補充されます。手札、ストック、4つの捨て札の一番上から、何枚でも出せます。カード、台札の順に選ぶか、ドラッグしてください。手札を出しきると、さらに5枚もらえます。</translation>
    </message>
    <message>
        <source>Discard to finish</source>
        <translation>最後に1枚捨てる</translation>
    </message>
    <message>
        <source>End your turn by putting a card from your hand on one of your discard piles, in any order. You may look through anyone’s discard pile.</source>
        <translation>手札を1枚、自分の捨て札のどれかに置いてターンを終えます。数の順番は自由です。誰の捨て札でも中身を見られます。</translation>
    </message>
    <message>
        <source>Wild and No Wilds</source>
        <translation>ワイルドとワイルド禁止</translation>
    </message>
    <message>
        <source>Every action card stands for the number that a pile needs. A Wild does nothing more. On top of No Wilds, only the real next number may follow.</source>
        <translation>アクションカードはどれも、台札に必要な数の代わりになります。ワイルドの効果はそれだけです。ワイルド禁止の上には、本物の次の数しか出せません。</translation>
    </message>
    <message>
        <source>Reverse and Draw</source>
        <translation>リバースとドロー</translation>
    </message>
    <message>
        <source>Building either one ends your turn. Reverse turns the direction of play round. Draw slips one more card under every other stock. Discarded, they do nothing.</source>
        <translation>どちらも、出すとターンが終わります。リバースは順番を逆回りにします。ドローはほかの全員のストックの下に1枚加えます。捨てたときは効果がありません。</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>Save your Wilds for reaching your stock card. Discard in falling runs or in pairs, so that they come off in order. Before you build, look at the next player’s stock, and stop short of it.</source>
        <translation>ワイルドはストックにつなぐために取っておきましょう。捨て札は大きい順か同じ数で重ねると、順番に出せます。出す前に次の人のストックを見て、その手前まで進めないようにしましょう。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Draw hits</source>
        <translation>ドローの対象</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>デッキ</translation>
    </message>
    <message>
        <source>Full piles</source>
        <translation>完成した台札</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>ペア戦</translation>
    </message>
    <message>
        <source>Stocks of {0}</source>
        <translation>ストック{0}枚</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>製品版</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>ほかの全員</translation>
    </message>
    <message>
        <source>The next three</source>
        <translation>次の3人</translation>
    </message>
    <message>
        <source>All action cards</source>
        <translation>全アクションカード</translation>
    </message>
    <message>
        <source>Classic, Wilds only</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Stay out</source>
        <translation>戻さない</translation>
    </message>
    <message>
        <source>Are reshuffled</source>
        <translation>山札に戻す</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Play in pairs</source>
        <translation>ペアで遊ぶ</translation>
    </message>
    <message>
        <source>Classic deck only</source>
        <translation>クラシックのみ</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>このデッキにはなし</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>クラシックデッキ</translation>
    </message>
    <message>
        <source>Draw hits the next three</source>
        <translation>ドローは次の3人</translation>
    </message>
    <message>
        <source>Full piles are reshuffled</source>
        <translation>完成した台札は山札に戻す</translation>
    </message>
    <message>
        <source>With {0} players, expect about {1}. If Draw hits only the next three, about {2}.</source>
        <translation>{0}人では約{1}かかります。ドローの対象を次の3人だけにすると、約{2}です。</translation>
    </message>
    <message>
        <source>Use the Shorter Rule</source>
        <translation>短いルールにする</translation>
    </message>
    <message>
        <source>Fewer stock cards</source>
        <translation>ストックを減らす枚数</translation>
    </message>
    <message>
        <source>−1 card</source>
        <translation>−1枚</translation>
    </message>
    <message>
        <source>−{0} cards</source>
        <translation>−{0}枚</translation>
    </message>
    <message>
        <source>This turn is finished, and everyone else gets one more.</source>
        <translation>このターンのあと、ほかの全員があと1ターンずつプレイします。</translation>
    </message>
    <message>
        <source>Then the pair with the fewest stock cards wins.</source>
        <translation>そのあと、ストックが最も少ないペアの勝ちです。</translation>
    </message>
    <message>
        <source>Then the smallest stock wins.</source>
        <translation>そのあと、ストックが最も少ない人の勝ちです。</translation>
    </message>
    <message>
        <source>Skippy</source>
        <translation>Skippy</translation>
    </message>
    <message>
        <source>Race to empty your stock onto four shared piles.</source>
        <translation>4つの台札に重ねて、ストックを出しきろう。</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Cleared cards</source>
        <translation>片づけたカード</translation>
    </message>
    <message>
        <source>Build pile {1}</source>
        <translation>台札 {1}</translation>
    </message>
    <message>
        <source>{0}’s stock</source>
        <translation>{0}のストック</translation>
    </message>
    <message>
        <source>{0}’s discard pile {1}</source>
        <translation>{0}の捨て札 {1}</translation>
    </message>
    <message>
        <source>draw pile</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>片づけ</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>needs {0}</source>
        <translation>次は{0}</translation>
    </message>
    <message>
        <source>{0} only</source>
        <translation>{0}のみ</translation>
    </message>
    <message numerus="yes">
        <source>%n in hand</source>
        <translation>
            <numerusform>手札%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>最終ターン</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0}がプレイ中です。</translation>
    </message>
    <message>
        <source>Your last turn! The smallest stock wins.</source>
        <translation>最後のターン！ストックが最も少ない人の勝ちです。</translation>
    </message>
    <message>
        <source>Choose one of your cards, or one of your partner’s piles.</source>
        <translation>自分のカードか、パートナーの場のカードを選びましょう。</translation>
    </message>
    <message>
        <source>Choose a card from your hand, your stock or a discard pile.</source>
        <translation>手札、ストック、捨て札からカードを選びましょう。</translation>
    </message>
    <message>
        <source>Put the {0} on a build pile, or discard it to end your turn.</source>
        <translation>{0}を台札に出すか、捨ててターンを終えましょう。</translation>
    </message>
    <message>
        <source>Put the {0} on a marked build pile.</source>
        <translation>{0}を印のついた台札に出しましょう。</translation>
    </message>
    <message>
        <source>The {0} fits no build pile. Discarding it ends your turn.</source>
        <translation>{0}はどの台札にも出せません。捨てるとターンが終わります。</translation>
    </message>
    <message>
        <source>The {0} fits no build pile yet. Choose another card.</source>
        <translation>{0}はまだどの台札にも出せません。別のカードを選びましょう。</translation>
    </message>
    <message>
        <source>Choose one of your own cards first.</source>
        <translation>先に自分のカードを選んでください。</translation>
    </message>
    <message>
        <source>That pile is empty. Choose a card first.</source>
        <translation>そこにはカードがありません。先にカードを選んでください。</translation>
    </message>
    <message>
        <source>A stock card can only go on a build pile.</source>
        <translation>ストックのカードは台札にしか出せません。</translation>
    </message>
    <message>
        <source>A discard can only go on a build pile.</source>
        <translation>捨て札は台札にしか出せません。</translation>
    </message>
    <message>
        <source>This pile needs the number {0}.</source>
        <translation>この台札に出せるのは{0}です。</translation>
    </message>
    <message>
        <source>Cards go on a build pile or on your own discards.</source>
        <translation>カードは台札か自分の捨て札に置きます。</translation>
    </message>
    <message>
        <source>Your stock card still fits, and discarding ends your turn.</source>
        <translation>ストックのカードがまだ出せます。捨てるとターンが終わります。</translation>
    </message>
    <message>
        <source>{0} deals</source>
        <translation>{0}が配ります</translation>
    </message>
    <message>
        <source>{0} reverses the direction of play</source>
        <translation>{0}が順番を逆回りにしました</translation>
    </message>
    <message>
        <source>Draw: one more stock card for {0}</source>
        <translation>ドロー：{0}のストックが1枚増えます</translation>
    </message>
    <message>
        <source>Draw: one more stock card for everyone but {0}</source>
        <translation>ドロー：{0}以外の全員のストックが1枚増えます</translation>
    </message>
    <message>
        <source>The cleared cards are shuffled into a new draw pile</source>
        <translation>片づけたカードをシャッフルして新しい山札にします</translation>
    </message>
    <message>
        <source>One last turn each, and the smallest stock wins</source>
        <translation>全員あと1ターン。ストックが最も少ない人の勝ちです</translation>
    </message>
    <message>
        <source>A new deck is shuffled in</source>
        <translation>新しいデッキをシャッフルして加えます</translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>残り%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by {0} cards</source>
        <translation>{0}枚差で勝利</translation>
    </message>
    <message>
        <source>Won by a single card</source>
        <translation>わずか1枚差で勝利</translation>
    </message>
    <message>
        <source>{0} discarded {1}</source>
        <translation>{0}が{1}を捨てました</translation>
    </message>
    <message>
        <source>{0} built {1} from {2}’s piles</source>
        <translation>{0}が{2}の場から{1}を出しました</translation>
    </message>
    <message>
        <source>{0} built {1} from the stock</source>
        <translation>{0}がストックから{1}を出しました</translation>
    </message>
    <message>
        <source>{0} built {1} from the discards</source>
        <translation>{0}が捨て札から{1}を出しました</translation>
    </message>
    <message>
        <source>{0} built {1}</source>
        <translation>{0}が{1}を出しました</translation>
    </message>
    <message>
        <source>A pile reached 12 and was cleared</source>
        <translation>台札が12になり、片づけられました</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>ワイルド</translation>
    </message>
    <message>
        <source>No Wilds</source>
        <translation>ワイルド禁止</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>リバース</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ドロー</translation>
    </message>
</context>
<context>
    <name>Skyjo</name>
    <message>
        <source>Welcome! The lowest sum wins, and this round is well under way. Click the −2 on the discard pile, and then your 11.</source>
        <translation>ようこそ！合計が最も小さい人の勝ちです。ラウンドの途中から始めます。捨て札の−2、自分の11の順にクリックしましょう。</translation>
    </message>
    <message>
        <source>This discard is no help. Click the draw pile instead.</source>
        <translation>この捨て札は役に立ちません。山札をクリックしましょう。</translation>
    </message>
    <message>
        <source>An 8! Three equal cards in a column go away. Put it under your 8s.</source>
        <translation>8です！縦に同じ数が3枚そろうと消えます。自分の8の下に置きましょう。</translation>
    </message>
    <message>
        <source>That column now counts for nothing. Draw again.</source>
        <translation>その列は0点になりました。もう一度引きましょう。</translation>
    </message>
    <message>
        <source>A 12 is too high. Click the discard pile to throw it back, and then turn up the marked card.</source>
        <translation>12は大きすぎます。捨て札をクリックして捨て、印のついたカードをめくりましょう。</translation>
    </message>
    <message>
        <source>Count shows everyone’s sum at any time. Try it, then draw.</source>
        <translation>「数える」でいつでも全員の合計を見られます。試してから、1枚引きましょう。</translation>
    </message>
    <message>
        <source>Put the 0 on your last face-down card. That closes the round: everyone else gets one more turn.</source>
        <translation>最後の裏向きのカードに0を置きましょう。これで上がりです。ほかの全員はあと1ターンです。</translation>
    </message>
    <message>
        <source>Click End Round to add up. A real game goes on until someone has 100.</source>
        <translation>「精算」で点数をつけましょう。本番は誰かが100点になるまで続きます。</translation>
    </message>
    <message>
        <source>Cards in two columns give you two chances of a pair.</source>
        <translation>別々の列をめくると、同じ数をそろえる機会が2つできます。</translation>
    </message>
    <message>
        <source>The draw pile promises more than that {0}.</source>
        <translation>その{0}より、山札のほうが期待できます。</translation>
    </message>
    <message>
        <source>The {0} completes your column of {0}s.</source>
        <translation>この{0}で、{0}の列がそろいます。</translation>
    </message>
    <message>
        <source>The {0} makes a pair, and a third would clear the column.</source>
        <translation>{0}が2枚そろい、あと1枚で列が消えます。</translation>
    </message>
    <message>
        <source>The {0} in place of your {1} lowers your sum by {2}.</source>
        <translation>{1}を{0}と交換すると、合計が{2}減ります。</translation>
    </message>
    <message>
        <source>The {0} is lower than the average face-down card.</source>
        <translation>{0}は裏向きのカードの平均より小さい数です。</translation>
    </message>
    <message>
        <source>Keep the {0}: it would clear the next player’s column.</source>
        <translation>{0}は残しましょう。捨てると次の人の列がそろいます。</translation>
    </message>
    <message>
        <source>The {0} is no bargain, but leaves one card less face down.</source>
        <translation>{0}は得ではありませんが、裏向きのカードが1枚減ります。</translation>
    </message>
    <message>
        <source>Turning up a card promises more than keeping the {0}.</source>
        <translation>{0}を使うより、1枚めくるほうが期待できます。</translation>
    </message>
    <message>
        <source>There is no hurry: this saves your face-down cards for later.</source>
        <translation>急ぐ必要はありません。裏向きのカードはあとに残しましょう。</translation>
    </message>
    <message>
        <source>This keeps the round open: it is too soon to close.</source>
        <translation>これでラウンドが続きます。上がるにはまだ早いです。</translation>
    </message>
    <message>
        <source>This closes the round while your sum looks the lowest.</source>
        <translation>合計が最も小さそうな今のうちに上がれます。</translation>
    </message>
    <message>
        <source>This closes the round while you lead the game.</source>
        <translation>リードしている今のうちに上がれます。</translation>
    </message>
    <message>
        <source>This closes the last round while your total looks the lowest.</source>
        <translation>累計が最も小さそうな今のうちに、最終ラウンドを上がれます。</translation>
    </message>
    <message>
        <source>You are behind, but waiting looks worse: close now.</source>
        <translation>負けていますが、待つともっと不利です。今上がりましょう。</translation>
    </message>
    <message>
        <source>This gives you the best chance of winning.</source>
        <translation>これが最も勝ちやすい手です。</translation>
    </message>
    <message>
        <source>Keep your sum low</source>
        <translation>合計を小さくする</translation>
    </message>
    <message>
        <source>You have twelve cards, worth −2 to 12, in four columns. They start face down, and not even you know them. To begin, everyone turns up two.</source>
        <translation>−2から12までのカード12枚を、縦4列に並べます。最初は裏向きで、自分にもわかりません。はじめに全員が2枚めくります。</translation>
    </message>
    <message>
        <source>Draw, or take the discard</source>
        <translation>山札から引くか、捨て札を取る</translation>
    </message>
    <message>
        <source>In your turn, pick the draw pile or the discard pile. Then pick any card of your grid to swap it out. The old card goes face up on the discard pile.</source>
        <translation>自分の番では、山札か捨て札を選びます。次に自分の場のカードを選んで交換します。元のカードは表向きで捨て札になります。</translation>
    </message>
    <message>
        <source>Or throw it back</source>
        <translation>いらなければ捨てる</translation>
    </message>
    <message>
        <source>If you drew a card that you do not want, put it on the discard pile and turn up one of your face-down cards. A card taken from the discards must be placed.</source>
        <translation>引いたカードがいらなければ捨て札に置き、自分の裏向きのカードを1枚めくります。捨て札から取ったカードは、必ず場に置きます。</translation>
    </message>
    <message>
        <source>Three in a column</source>
        <translation>縦に3枚そろえる</translation>
    </message>
    <message>
        <source>Three equal cards, face up in one column, leave your grid and count for nothing. That goes for negative cards too. Rows never leave.</source>
        <translation>縦1列に同じ数が表向きで3枚そろうと、場から消えて0点になります。マイナスのカードも同じです。横の並びは消えません。</translation>
    </message>
    <message>
        <source>Closing the round</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>The first player with no face-down card closes the round, and everyone else gets one last turn. Then all cards are turned up and added. Under the Boxed Game rules, a closer who is not strictly lowest doubles a positive score.</source>
        <translation>最初に裏向きのカードがなくなった人が上がりとなり、ほかの全員は最後の1ターンを行います。そのあと全カードをめくって合計します。「製品版」ルールでは、上がった人が単独で最小でなければ、プラスの点数が2倍になります。</translation>
    </message>
    <message>
        <source>Count, End Round and Start</source>
        <translation>数える、精算、スタート</translation>
    </message>
    <message>
        <source>Count shows what everyone’s face-up cards add up to. End Round writes the scores on the sheet, and Start deals again. Once a total reaches 100, or the target that your table chose, the lowest total wins.</source>
        <translation>「数える」は全員の表向きのカードの合計を表示します。「精算」で点数をスコア表に記録し、「スタート」で配り直します。誰かの累計が100点（またはテーブルで決めた点数）に達したら、累計が最も小さい人の勝ちです。</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>コツ</translation>
    </message>
    <message>
        <source>A face-down card is worth about 5, so swapping one for a 4 gains little. Put equal cards in the same column. Mind what you discard: the next player may need it. Close only when you are well ahead.</source>
        <translation>裏向きのカードは平均で約5点なので、4と交換しても得はわずかです。同じ数は同じ列に集めましょう。捨てるカードは次の人に使われるかもしれません。上がるのは十分リードしてからにしましょう。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Play to</source>
        <translation>終了条件</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>上がり</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>最初の番</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>A total of</source>
        <translation>累計点</translation>
    </message>
    <message>
        <source>A single round</source>
        <translation>1ラウンドのみ</translation>
    </message>
    <message>
        <source>{0} rounds</source>
        <translation>{0}ラウンド</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Boxed Game</source>
        <translation>製品版</translation>
    </message>
    <message>
        <source>Never doubles</source>
        <translation>2倍なし</translation>
    </message>
    <message>
        <source>Doubles unless lowest</source>
        <translation>最小でなければ2倍</translation>
    </message>
    <message>
        <source>A random player</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Highest pair, then closer</source>
        <translation>2枚の合計が最大</translation>
    </message>
    <message>
        <source>Not fixed</source>
        <translation>決めない</translation>
    </message>
    <message>
        <source>Rounds are fixed</source>
        <translation>ラウンド数で終了</translation>
    </message>
    <message>
        <source>To {0}</source>
        <translation>{0}点まで</translation>
    </message>
    <message>
        <source>The closer may double</source>
        <translation>上がりに2倍のリスク</translation>
    </message>
    <message>
        <source>Highest pair begins</source>
        <translation>2枚の合計が最大の人から</translation>
    </message>
    <message>
        <source>Points off the total</source>
        <translation>累計から引く点数</translation>
    </message>
    <message>
        <source>starts at −{0}</source>
        <translation>−{0}点から</translation>
    </message>
    <message>
        <source>This round is the last, and then the lowest total wins. Between rounds, the game ends at once.</source>
        <translation>これを最終ラウンドとし、累計が最も小さい人の勝ちです。ラウンドの合間なら、すぐに終了します。</translation>
    </message>
    <message>
        <source>Skyjo</source>
        <translation>Skyjo</translation>
    </message>
    <message>
        <source>Swap and turn up twelve cards, for the lowest sum.</source>
        <translation>12枚を交換したりめくったりして、合計を最小にしよう。</translation>
    </message>
    <message>
        <source>Draw pile</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Discard pile</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>{0}’s drawn card</source>
        <translation>{0}が引いたカード</translation>
    </message>
    <message>
        <source>{0}, column {1}, row {2}</source>
        <translation>{0}、{1}列目、{2}段目</translation>
    </message>
    <message>
        <source>total {0}</source>
        <translation>累計 {0}</translation>
    </message>
    <message>
        <source>scores {0}</source>
        <translation>{0}点</translation>
    </message>
    <message>
        <source>shows {0}</source>
        <translation>表 {0}</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>最終ターン</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>最終ラウンド</translation>
    </message>
    <message>
        <source>Round {0} of {1}</source>
        <translation>ラウンド {0}／{1}</translation>
    </message>
    <message>
        <source>Round {0}</source>
        <translation>ラウンド {0}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数える</translation>
    </message>
    <message>
        <source>End Round</source>
        <translation>精算</translation>
    </message>
    <message>
        <source>All cards are up. End Round adds the scores to the totals.</source>
        <translation>全カードが表になりました。「精算」で累計に加えます。</translation>
    </message>
    <message>
        <source>The scores are saved. Start deals the next round.</source>
        <translation>点数を記録しました。「スタート」で次のラウンドを配ります。</translation>
    </message>
    <message>
        <source>Waiting for the others to turn up their two cards.</source>
        <translation>ほかの人が2枚めくるのを待っています。</translation>
    </message>
    <message>
        <source>{0} is playing.</source>
        <translation>{0}がプレイ中です。</translation>
    </message>
    <message>
        <source>Turn up any two cards of your grid.</source>
        <translation>自分の場から好きな2枚をめくりましょう。</translation>
    </message>
    <message>
        <source>Your last turn! Draw a card, or take the discard.</source>
        <translation>最後のターン！山札から引くか、捨て札を取りましょう。</translation>
    </message>
    <message>
        <source>Draw a card, or take the discard.</source>
        <translation>山札から引くか、捨て札を取りましょう。</translation>
    </message>
    <message>
        <source>The {0} will be discarded. Now turn up a face-down card.</source>
        <translation>{0}を捨てます。裏向きのカードを1枚めくりましょう。</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or pick it again to leave it.</source>
        <translation>{0}を自分の場に置きましょう。もう一度選ぶと戻せます。</translation>
    </message>
    <message>
        <source>Put the {0} in your grid, or discard it and turn up a card.</source>
        <translation>{0}を自分の場に置くか、捨てて1枚めくりましょう。</translation>
    </message>
    <message>
        <source>Put the {0} in your grid.</source>
        <translation>{0}を自分の場に置きましょう。</translation>
    </message>
    <message>
        <source>This round has been saved already.</source>
        <translation>このラウンドは記録済みです。</translation>
    </message>
    <message>
        <source>The round ends once every card is face up.</source>
        <translation>全カードが表になると、ラウンドが終わります。</translation>
    </message>
    <message>
        <source>The next round is dealt after End Round.</source>
        <translation>次のラウンドは「精算」のあとに配ります。</translation>
    </message>
    <message>
        <source>This round is over.</source>
        <translation>このラウンドは終わりました。</translation>
    </message>
    <message>
        <source>You have turned up your two cards.</source>
        <translation>すでに2枚めくりました。</translation>
    </message>
    <message>
        <source>You can play only in your own grid.</source>
        <translation>操作できるのは自分の場だけです。</translation>
    </message>
    <message>
        <source>That card is face up already.</source>
        <translation>そのカードはすでに表向きです。</translation>
    </message>
    <message>
        <source>First turn up two cards of your grid.</source>
        <translation>先に自分の場のカードを2枚めくってください。</translation>
    </message>
    <message>
        <source>First place or discard the card in your hand.</source>
        <translation>先に、持っているカードを置くか捨ててください。</translation>
    </message>
    <message>
        <source>First draw a card, or take the discard.</source>
        <translation>先に山札から引くか、捨て札を取ってください。</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>引けるカードがありません。</translation>
    </message>
    <message>
        <source>There is no discard to take.</source>
        <translation>取れる捨て札がありません。</translation>
    </message>
    <message>
        <source>That column is gone.</source>
        <translation>その列はもうありません。</translation>
    </message>
    <message>
        <source>A card from the discard pile must go in your grid.</source>
        <translation>捨て札から取ったカードは、自分の場に置いてください。</translation>
    </message>
    <message>
        <source>{0} begins</source>
        <translation>{0}から始めます</translation>
    </message>
    <message>
        <source>{0} clears a column of {1}s</source>
        <translation>{0}が{1}の列を消しました</translation>
    </message>
    <message>
        <source>{0} closes the round: one last turn for everyone else</source>
        <translation>{0}が上がりました。ほかの全員はあと1ターンです</translation>
    </message>
    <message>
        <source>This round is the last</source>
        <translation>これが最終ラウンドです</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new draw pile</source>
        <translation>捨て札をシャッフルして新しい山札にします</translation>
    </message>
    <message>
        <source>{0} turns up the rest</source>
        <translation>{0}が残りをめくります</translation>
    </message>
    <message>
        <source>The round goes to {0}, with {1}</source>
        <translation>このラウンドは{1}点で{0}の勝ち</translation>
    </message>
    <message>
        <source>Won by {0} points</source>
        <translation>{0}点差で勝利</translation>
    </message>
    <message>
        <source>Won by a single point</source>
        <translation>わずか1点差で勝利</translation>
    </message>
    <message>
        <source>Best round: {0}, by {1}</source>
        <translation>ベストラウンド：{1}の{0}点</translation>
    </message>
    <message>
        <source>Round {0}: {1}.</source>
        <translation>ラウンド {0}：{1}。</translation>
    </message>
    <message>
        <source>{0} turned up {1}</source>
        <translation>{0}が{1}をめくりました</translation>
    </message>
    <message>
        <source>{0} took the {1}</source>
        <translation>{0}が{1}を取りました</translation>
    </message>
    <message>
        <source>{0} drew a card</source>
        <translation>{0}が1枚引きました</translation>
    </message>
    <message>
        <source>{0} discarded {1} and turned up {2}</source>
        <translation>{0}が{1}を捨て、{2}をめくりました</translation>
    </message>
    <message>
        <source>{0} replaced {1} with {2}</source>
        <translation>{0}が{1}を{2}と交換しました</translation>
    </message>
    <message>
        <source>{0} closed without being strictly lowest, so {1} doubles to {2}</source>
        <translation>{0}は上がりましたが単独の最小ではないため、{1}点が2倍の{2}点になります</translation>
    </message>
</context>
<context>
    <name>SoloPanel</name>
    <message>
        <source>Play against Bots</source>
        <translation>ボットと対戦</translation>
    </message>
    <message>
        <source>Number of bots</source>
        <translation>ボットの数</translation>
    </message>
    <message>
        <source>Bots’ level</source>
        <translation>ボットの強さ</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>ルール…</translation>
    </message>
    <message>
        <source>Guided First Game</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>1 bot</source>
        <translation>ボット1体</translation>
    </message>
    <message>
        <source>{0} bots</source>
        <translation>ボット{0}体</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>This replay cannot be opened.</source>
        <translation>このリプレイは開けません。</translation>
    </message>
    <message>
        <source>Tableside could not start.</source>
        <translation>Tableside を起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>StoolRing</name>
    <message>
        <source>Scan to play on your phone</source>
        <translation>読み取ってスマホで参加</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Add a Bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Remove a Bot</source>
        <translation>ボットを外す</translation>
    </message>
    <message>
        <source>Add a Player Here…</source>
        <translation>このパソコンで1人追加…</translation>
    </message>
    <message>
        <source>Open to the Network</source>
        <translation>ネットワークに公開</translation>
    </message>
    <message>
        <source>Invite Phones…</source>
        <translation>スマホを招待…</translation>
    </message>
    <message>
        <source>Remove a Player</source>
        <translation>プレイヤーを外す</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>よろしいですか？</translation>
    </message>
    <message>
        <source>Do It Anyway</source>
        <translation>それでも実行</translation>
    </message>
    <message>
        <source>Sit Down</source>
        <translation>席につく</translation>
    </message>
    <message>
        <source>Stand Up</source>
        <translation>席を立つ</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>{0} (watching)</source>
        <translation>{0}（観戦中）</translation>
    </message>
    <message>
        <source>Let {0} Back In</source>
        <translation>{0}の再参加を許可</translation>
    </message>
    <message>
        <source>{0} leaves the table, until you let them back in.</source>
        <translation>再参加を許可するまで、{0}はテーブルから外れます。</translation>
    </message>
    <message>
        <source>Remove this watcher?</source>
        <translation>この観戦者を外しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>{0} leaves the table. During a game, a bot plays on for them.</source>
        <translation>{0}はテーブルから外れます。ゲーム中は、ボットが代わりにプレイします。</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>このプレイヤーを外しますか？</translation>
    </message>
    <message>
        <source>Add a Player Here</source>
        <translation>このパソコンで1人追加</translation>
    </message>
    <message>
        <source>They share this screen, which turns to each of you in your turn.</source>
        <translation>この画面を一緒に使います。番が来た人の視点に切り替わります。</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A bot will play on for you, until you sit down again.</source>
        <translation>席に戻るまで、ボットが代わりにプレイします。</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>{0} · hosted by {1}</source>
        <translation>{0} · ホスト：{1}</translation>
    </message>
    <message>
        <source>{0} of {1} seats</source>
        <translation>{0}／{1}席</translation>
    </message>
    <message>
        <source>Your seat is being kept for you</source>
        <translation>あなたの席は確保されています</translation>
    </message>
    <message>
        <source>Needs a code</source>
        <translation>合言葉が必要</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>募集中</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>ゲーム中</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>満席</translation>
    </message>
    <message>
        <source>Take Your Seat</source>
        <translation>席に戻る</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation>このネットワークのテーブル</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>テーブルはまだありません</translation>
    </message>
    <message>
        <source>Host one, and the others will find you.</source>
        <translation>テーブルを作ると、ほかの人のロビーに表示されます。</translation>
    </message>
    <message>
        <source>If someone is hosting already, check that you are both on the same network, and not on a guest Wi-Fi or a VPN. Or use Join by Address.</source>
        <translation>すでに誰かがホストしているなら、同じネットワークにいるか、ゲスト用 Wi-Fi や VPN を使っていないか確認してください。「アドレスで参加」も使えます。</translation>
    </message>
    <message>
        <source>Check This Computer…</source>
        <translation>このパソコンを診断…</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
</context>
<context>
    <name>TableSession</name>
    <message>
        <source>Big screen</source>
        <translation>大画面</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
</context>
<context>
    <name>TieBar</name>
    <message>
        <source>Play On Here</source>
        <translation>ここで続ける</translation>
    </message>
    <message>
        <source>Join Them</source>
        <translation>向こうに合流</translation>
    </message>
    <message>
        <source>{0} hosts it too, with as many people. They are at move {1}, and you at move {2}. If you join them, your version stays in your lobby.</source>
        <translation>{0}も同じ人数でホストしています。向こうは{1}手目、こちらは{2}手目です。合流しても、こちらの進行はロビーに残ります。</translation>
    </message>
    <message>
        <source>This game goes on in two places</source>
        <translation>このゲームは2か所で続いています</translation>
    </message>
</context>
<context>
    <name>TransferBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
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
        <translation>ホストのディスクがいっぱいかもしれません。プレイは続けられ、保存できるようになりしだい、すべての手が保存されます。</translation>
    </message>
    <message>
        <source>This game is not being saved</source>
        <translation>このゲームは保存されていません</translation>
    </message>
</context>
<context>
    <name>WaitingBar</name>
    <message>
        <source>Wait Longer</source>
        <translation>もう少し待つ</translation>
    </message>
    <message>
        <source>Let a Bot Play</source>
        <translation>ボットに任せる</translation>
    </message>
    <message>
        <source>Play On without Them</source>
        <translation>待たずに続ける</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {0}. A bot stands in after %n s.</source>
        <translation>
            <numerusform>{0}を待っています。%n秒後にボットが代わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is paused until one of them is back. If they are all still there, check this computer’s own network.</source>
        <translation>誰かが戻るまで一時停止します。全員がまだいるなら、このパソコンのネットワークを確認してください。</translation>
    </message>
    <message>
        <source>No guest is connected</source>
        <translation>接続中のゲストがいません</translation>
    </message>
</context>
<context>
    <name>WatchRequestBar</name>
    <message>
        <source>Refuse</source>
        <translation>断る</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>A browser at {0} would see the table and the chat, but no hand.</source>
        <translation>{0} のブラウザーにテーブルとチャットが見えます。手札は見えません。</translation>
    </message>
    <message>
        <source>{0} asks to watch.</source>
        <translation>{0}が観戦を希望しています。</translation>
    </message>
</context>
<context>
    <name>WinsChart</name>
    <message>
        <source>Wins over time</source>
        <translation>勝利数の推移</translation>
    </message>
</context>
</TS>
