; The installer's own sentences. The first language is for every system that has none of them.

!macro Language NAME RUNNING TOO_OLD WELCOME
  !insertmacro MUI_LANGUAGE ${NAME}
  LangString Running ${LANG_${NAME}} "${RUNNING}"
  LangString TooOld ${LANG_${NAME}} "${TOO_OLD}"
  LangString Welcome ${LANG_${NAME}} "${WELCOME}"
!macroend

!insertmacro Language English \
  "Tableside is running. Close its windows, also in a terminal or for another user, and try again. Nothing has been changed." \
  "Tableside needs 64-bit Windows 10 or later." \
  "Tableside is a card table for the people on one network.$\n$\nSetup adds it to the Start menu, and lets guests on your home or office network through the firewall. Your settings and games are kept."
!insertmacro Language German \
  "Tableside läuft noch. Schließe seine Fenster, auch im Terminal oder bei anderen Benutzern, und versuche es noch einmal. Es wurde nichts geändert." \
  "Tableside braucht Windows 10 oder neuer mit 64 Bit." \
  "Tableside ist ein Kartentisch für alle in einem Netzwerk.$\n$\nDie Installation trägt es ins Startmenü ein und lässt Gäste aus dem Heim- oder Büronetzwerk durch die Firewall. Einstellungen und Spiele bleiben erhalten."
!insertmacro Language Spanish \
  "Tableside está abierto. Cierra sus ventanas, también en un terminal o de otro usuario, y vuelve a intentarlo. No se ha cambiado nada." \
  "Tableside necesita Windows 10 o posterior de 64 bits." \
  "Tableside es una mesa de cartas para quienes comparten una red.$\n$\nEl instalador lo añade al menú Inicio y deja pasar por el cortafuegos a los invitados de tu red de casa o de la oficina. Tus ajustes y partidas se conservan."
!insertmacro Language French \
  "Tableside est ouvert. Fermez ses fenêtres, y compris dans un terminal ou chez un autre utilisateur, puis réessayez. Rien n’a été modifié." \
  "Tableside nécessite Windows 10 ou ultérieur, en 64 bits." \
  "Tableside est une table de cartes pour les personnes d’un même réseau.$\n$\nL’installation l’ajoute au menu Démarrer et laisse les invités de votre réseau domestique ou professionnel traverser le pare-feu. Vos réglages et vos parties sont conservés."
!insertmacro Language SimpChinese \
  "Tableside 正在运行。请关闭它的所有窗口（包括终端里和其他用户的），然后重试。尚未做任何更改。" \
  "Tableside 需要 64 位的 Windows 10 或更高版本。" \
  "Tableside 是供同一网络中的人使用的牌桌。$\n$\n安装程序会把它加入“开始”菜单，并允许家庭或办公网络中的客人通过防火墙。你的设置和牌局都会保留。"
