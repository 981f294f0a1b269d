; The installer for Windows. installer.py defines BUNDLE, SETUP, VERSION, KILOBYTES and ICON.
;
; It installs for one user, and removes only what it has put there. Backups (%LOCALAPPDATA%\Suitors),
; preferences (HKCU\Software\Suitors) and games are never touched, even a game in its own folder.

Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode ; where NSIS has it, as a 64-bit Wine starts no other kind
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\Suitors.exe"
!define SHORTCUT "$SMPROGRAMS\Suitors (Nápadníci).lnk" ; the Start menu finds it by either name
!define CLASSES "Software\Classes"
!define GAME_TYPE "Suitors.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Suitors"

Name "Suitors"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Suitors"
BrandingText "Suitors ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Leaving)"
!define MUI_LANGDLL_WINDOWTITLE "Suitors"
!define MUI_LANGDLL_INFO "Jazyk / Language"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_ALWAYSSHOW
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTING}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "Language"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Czech"
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Words name english czech
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_CZECH} "${czech}"
!macroend
!insertmacro Words Welcome \
  "This installs Suitors for you alone. It needs no administrator and no network.$\r$\n$\r$\nAn older version is replaced. Your games, backups and settings stay as they are." \
  "Program Suitors (Nápadníci) se nainstaluje jen pro vás. Nepotřebuje správce ani internet.$\r$\n$\r$\nStarší verzi nahradí. Vaše hry, zálohy a nastavení zůstanou, jak jsou."
!insertmacro Words Finished \
  "Suitors is in the Start menu. A double click on a game opens it too." \
  "Program najdete v nabídce Start jako Suitors (Nápadníci). Hru otevřete i dvojklikem na její soubor."
!insertmacro Words Leaving \
  "This removes the program. Your games, backups and settings stay on the computer." \
  "Program se odebere. Vaše hry, zálohy a nastavení v počítači zůstanou."
!insertmacro Words Running \
  "Suitors is open. Close it, and then choose Retry." \
  "Program Suitors je otevřený. Zavřete ho a zkuste to znovu."
!insertmacro Words TooOld \
  "Suitors needs 64-bit Windows 10, version 1809, or newer." \
  "Program Suitors potřebuje 64bitové Windows 10 verze 1809 nebo novější."
!insertmacro Words GameType "Suitors game" "Hra Nápadníci"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\suitors-cli.exe"
  ${If} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\suitors-cli.exe"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro RemoveProgram ; or an older version's libraries would stay among the new ones
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.suitors" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}" "" "$(GameType)"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"${PROGRAM}" open "%1"'
  !insertmacro RefreshExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "Suitors (Nápadníci)"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" Language $LANGUAGE
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR" ; only if it is empty
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${CLASSES}\.suitors"
  DeleteRegKey HKCU "${CLASSES}\${GAME_TYPE}"
  !insertmacro RefreshExplorer
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
