; For Inno Setup 6.3 or later.
[Setup]
AppId=$identifier
AppName=DixitDesk
AppVersion=$version
AppPublisher=$authors
DefaultDirName={autopf}\DixitDesk
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0
ChangesAssociations=yes
SetupIconFile=$icon
UninstallDisplayIcon={app}\dixitdesk.exe
OutputDir=$output
OutputBaseFilename=DixitDesk-$version-setup
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "fr"; MessagesFile: "compiler:Languages\French.isl"
Name: "nl"; MessagesFile: "compiler:Languages\Dutch.isl"

[InstallDelete]
; An earlier version's libraries must not be loaded by this one.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "$folder\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\DixitDesk"; Filename: "{app}\dixitdesk.exe"

[Registry]
$file_types
[Run]
Filename: "{app}\dixitdesk.exe"; Description: "{cm:LaunchProgram,DixitDesk}"; Flags: nowait postinstall skipifsilent
