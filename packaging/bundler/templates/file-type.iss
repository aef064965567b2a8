Root: HKA; Subkey: "Software\Classes\.$extension"; ValueType: string; ValueData: "DixitDesk.$extension"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\DixitDesk.$extension"; ValueType: string; ValueData: "$caption"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\DixitDesk.$extension\DefaultIcon"; ValueType: string; ValueData: "{app}\dixitdesk.exe,0"
Root: HKA; Subkey: "Software\Classes\DixitDesk.$extension\shell\open\command"; ValueType: string; ValueData: """{app}\dixitdesk.exe"" ""%1"""
