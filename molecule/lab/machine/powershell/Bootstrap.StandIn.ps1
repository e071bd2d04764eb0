# Stand-ins for what bootstrap.ps1 needs: UAC, the OpenSSH capability, its service and the firewall.
# As on Windows, their state is in HKLM, which only an elevated process can write.

$LabServices = 'HKLM:\SYSTEM\CurrentControlSet\Services'
$LabRules = "$LabServices\SharedAccess\Parameters\FirewallPolicy\FirewallRules"

function Start-Process {
    [CmdletBinding()]
    param(
        [string] $FilePath, [string] $ArgumentList, [ValidateSet('RunAs')] [string] $Verb, [switch] $PassThru,
        [string] $WorkingDirectory = $PWD.Path
    )
    # 5.1 takes the folder for a wildcard, even the current one.
    if (-not (Test-Path -Path $WorkingDirectory)) {
        throw "Cannot perform operation because the wildcard path $WorkingDirectory did not resolve to a file."
    }
    if ($Verb -and $env:LAB_UAC -eq 'decline') {
        throw 'This command cannot be run due to the error: The operation was canceled by the user.'
    }
    $start = [Diagnostics.ProcessStartInfo]::new((Convert-Path -LiteralPath $FilePath), $ArgumentList)
    if ($Verb) {
        $start.Environment['LAB_SESSION'] = 'elevated'
        if (-not [Lab.Pc]::Read('computer').Admin) {
            # A standard user's prompt takes another account's password.
            $start.Environment['USERNAME'] = 'Administrator'
            $start.Environment['USERPROFILE'] = 'C:\Users\Administrator'
            $start.Environment['LOCALAPPDATA'] = 'C:\Users\Administrator\AppData\Local'
        }
    }
    $process = [Diagnostics.Process]::Start($start)
    if ($PassThru) { $process }
}

function Add-WindowsCapability {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [switch] $Online, [ValidateSet('OpenSSH.Server~~~~0.0.1.0')] [string] $Name)
    $null = New-Item -Path "$LabServices\sshd" -ErrorAction Stop
    Set-Service -Name sshd -StartupType Manual
    $null = New-NetFirewallRule -Name 'OpenSSH-Server-In-TCP' -DisplayName 'OpenSSH SSH Server (sshd)' -LocalPort 22
    [pscustomobject] @{ Online = $true; RestartNeeded = $false }
}

function Get-Service {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Name)
    if (Test-Path -LiteralPath "$LabServices\$Name") { return [pscustomobject] @{ Name = $Name } }
    Write-Error "Cannot find any service with service name '$Name'."
}

function Set-Service {
    [CmdletBinding()]
    param([string] $Name, [ValidateSet('Automatic', 'Manual', 'Disabled')] [string] $StartupType)
    $null = Get-Service -Name $Name -ErrorAction Stop
    $start = @{ Automatic = 2; Manual = 3; Disabled = 4 }[$StartupType]
    Set-ItemProperty -LiteralPath "$LabServices\$Name" -Name Start -Value $start -ErrorAction Stop
}

function Start-Service {
    [CmdletBinding()]
    param([string] $Name)
    $null = Get-Service -Name $Name -ErrorAction Stop
    $null = & "$env:SystemRoot\System32\sc.exe" start $Name
    if ($LASTEXITCODE -notin 0, 1056) { Write-Error "Service '$Name' cannot be started." }
}

function Get-NetFirewallRule {
    [CmdletBinding()]
    param([Parameter(Mandatory)] [string] $Name)
    $rules = Get-ItemProperty -LiteralPath $LabRules -Name $Name -ErrorAction SilentlyContinue
    if ($rules) { return ConvertFrom-Json $rules.$Name }
    Write-Error "No MSFT_NetFirewallRule objects found with property 'InstanceID' equal to '$Name'."
}

filter Get-NetFirewallAddressFilter {
    [pscustomobject] @{ RemoteAddress = $_.RemoteAddress }
}

function New-NetFirewallRule {
    [CmdletBinding()]
    param(
        [string] $Name, [Parameter(Mandatory)] [string] $DisplayName, [string] $Direction, [string] $Protocol,
        [int] $LocalPort, [string] $Action, [ValidateSet('True', 'False')] [string] $Enabled = 'True',
        [string[]] $Profile = 'Any', [string[]] $RemoteAddress = 'Any'
    )
    $rule = @{ Enabled = $Enabled; LocalPort = $LocalPort; Profile = $Profile; RemoteAddress = $RemoteAddress }
    $null = New-Item -Path $LabRules -ErrorAction Stop
    Set-ItemProperty -LiteralPath $LabRules -Name $Name -Value (ConvertTo-Json $rule -Compress) -ErrorAction Stop
}

function Set-NetFirewallRule {
    [CmdletBinding()]
    param([string] $Name, [ValidateSet('True', 'False')] [string] $Enabled, [string[]] $Profile, [string[]] $RemoteAddress)
    $rule = Get-NetFirewallRule -Name $Name -ErrorAction Stop
    foreach ($field in 'Enabled', 'Profile', 'RemoteAddress') {
        if ($PSBoundParameters.ContainsKey($field)) { $rule.$field = $PSBoundParameters[$field] }
    }
    Set-ItemProperty -LiteralPath $LabRules -Name $Name -Value (ConvertTo-Json $rule -Compress) -ErrorAction Stop
}

function Get-NetConnectionProfile {
    [CmdletBinding()]
    param()
    # Windows 11 takes a new network for public.
    [pscustomobject] @{ NetworkCategory = 'Public' }
}
