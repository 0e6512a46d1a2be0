; The Windows installer. packaging/windows_packages.py defines the names that it uses.

Unicode true
ManifestDPIAware true
SetCompressor ${COMPRESSOR}
RequestExecutionLevel admin ; for the firewall rules
AllowSkipFiles off ; or a silent install would skip a file that it cannot write, and report success
Name "Tableside"
BrandingText "Tableside ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$PROGRAMFILES64\Tableside"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 FileDescription "Tableside Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}, under the MIT licence"
VIAddVersionKey /LANG=0 ProductName "Tableside"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${HEADER}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartApp
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include texts.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tableside"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define SHARING_VIOLATION 32 ; Windows' error, and our exit status while the app is running

; By program rather than by port: this covers TCP 27812 (the table), TCP 27813 (the page for phones)
; and UDP 5353, and also the other port that a host takes when one of its own is busy.
!macro Allow PROGRAM
  nsExec::ExecToLog '${FIREWALL} add rule name=Tableside dir=in action=allow \
    profile=private,domain remoteip=localsubnet program="$INSTDIR\${PROGRAM}"'
  Pop $0
!macroend

; A program that is running cannot be opened for writing, whoever started it.
!macro WaitUntilClosed PROGRAM
  ${Do}
    System::Call 'kernel32::CreateFile(t "$INSTDIR\${PROGRAM}", i 0x40000000, i 7, p 0, \
      i 3, i 0, p 0) p .r0 ?e' ; to write, shared with all, and only if it exists
    Pop $1
    ${If} $0 P<> -1
      System::Call 'kernel32::CloseHandle(p r0)'
      ${Break}
    ${ElseIf} $1 <> ${SHARING_VIOLATION}
      ${Break}
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${SHARING_VIOLATION}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Games and settings are in the player's own folder, which this never touches.
!macro RemoveApp
  !insertmacro WaitUntilClosed tableside.exe
  !insertmacro WaitUntilClosed tableside-console.exe
  Delete "$INSTDIR\tableside.exe" ; first, so that nobody starts half an app
  Delete "$INSTDIR\tableside-console.exe"
  RMDir /r "$INSTDIR\_internal"
  nsExec::Exec '${FIREWALL} delete rule name=Tableside'
  Pop $0
!macroend

!macro ForAllUsers
  SetRegView 64
  SetShellVarContext all
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; file types have changed
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Explorer starts it as the player. Started from here, it would run as the administrator.
Function StartApp
  Exec '"$WINDIR\explorer.exe" "$INSTDIR\tableside.exe"'
FunctionEnd

Section
  !insertmacro ForAllUsers
  !insertmacro RemoveApp ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\_internal"
  File "${BUNDLE}\*.exe"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tableside.lnk" "$INSTDIR\tableside.exe"

  !insertmacro Allow tableside.exe
  !insertmacro Allow tableside-console.exe

  WriteRegStr HKLM "Software\Classes\.tableside" "" "Tableside.Replay"
  WriteRegStr HKLM "Software\Classes\.tableside" "Content Type" "application/x-tableside-replay"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay" "" "Tableside replay"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay\DefaultIcon" "" "$INSTDIR\tableside.exe,0"
  WriteRegStr HKLM "Software\Classes\Tableside.Replay\shell\open\command" "" \
    '"$INSTDIR\tableside.exe" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKLM "${LISTED}" DisplayName "Tableside"
  WriteRegStr HKLM "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${LISTED}" DisplayIcon "$INSTDIR\tableside.exe"
  WriteRegStr HKLM "${LISTED}" Publisher "${PUBLISHER}"
  WriteRegStr HKLM "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegStr HKLM "${LISTED}" InstallLocation "$INSTDIR"
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKLM "${LISTED}" EstimatedSize $0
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
