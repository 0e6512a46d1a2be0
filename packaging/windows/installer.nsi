; The Windows installer. packaging/build.py defines VERSION, BUNDLE, ICON and INSTALLER.

Unicode true
ManifestDPIAware true
SetCompressor /SOLID lzma
RequestExecutionLevel admin ; for the firewall rules
Name "Tableside"
OutFile "${INSTALLER}"
InstallDir "$PROGRAMFILES64\Tableside"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE SimpChinese

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tableside"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

; By program rather than by port: this covers TCP 27812 (the table), TCP 27813 (the page for phones)
; and UDP 5353, and also the other port that a host takes when one of its own is busy.
!macro Allow PROGRAM
  nsExec::ExecToLog '${FIREWALL} add rule name=Tableside dir=in action=allow \
    profile=private remoteip=localsubnet program="$INSTDIR\${PROGRAM}"'
  Pop $0
!macroend

; Games and settings are in the player's own folder, which this never touches.
!macro RemoveApp
  nsExec::Exec '${FIREWALL} delete rule name=Tableside'
  Pop $0
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\tableside.exe"
  Delete "$INSTDIR\tableside-console.exe"
!macroend

!macro ForAllUsers
  SetRegView 64
  SetShellVarContext all
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; file types have changed
!macroend

Section
  !insertmacro ForAllUsers
  !insertmacro RemoveApp ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tableside.lnk" "$INSTDIR\tableside.exe"

  !insertmacro Allow tableside.exe
  !insertmacro Allow tableside-console.exe

  WriteRegStr HKLM "Software\Classes\.tableside" "" "Tableside.Replay"
  WriteRegStr HKLM "Software\Classes\.tableside" "Content Type" "application/x-tableside-replay"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay" "" "Tableside replay"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay\DefaultIcon" "" "$INSTDIR\tableside.exe,0"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay\shell\open\command" "" \
    '"$INSTDIR\tableside.exe" replay "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKLM "${LISTED}" DisplayName "Tableside"
  WriteRegStr HKLM "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${LISTED}" DisplayIcon "$INSTDIR\tableside.exe"
  WriteRegStr HKLM "${LISTED}" Publisher "The Tableside developers"
  WriteRegStr HKLM "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKLM "${LISTED}" NoModify 1
  WriteRegDWORD HKLM "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro ForAllUsers
  !insertmacro RemoveApp
  Delete "$SMPROGRAMS\Tableside.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKLM "Software\Classes\.tableside"
  DeleteRegKey HKLM "Software\Classes\Tableside.Replay"
  DeleteRegKey HKLM "${LISTED}"
  !insertmacro TellExplorer
SectionEnd
