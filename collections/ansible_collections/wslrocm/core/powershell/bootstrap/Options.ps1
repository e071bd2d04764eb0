# The script's options: checked, and carried over a reboot.

$OptionsFormat = 1
$OptionsFile = "$env:LOCALAPPDATA\wsl-rocm\bootstrap.json"
$RunOnceKey = 'HKCU:\Software\Microsoft\Windows\CurrentVersion\RunOnce'
$RunOnceLimit = 260

function Stop-WithBadOption([string] $Found, [string] $Why) {
    Stop-WithProblem 'bad-value' $Found $Why 'Correct it and run again. docs/bare-windows.md lists the options.'
}

function Test-WebAddress([string] $Text) {
    return $Text -match '^https?://[^\s/]+\S*$'
}

function Get-Option($Bound) {
    if (-not [Environment]::Is64BitProcess) {
        Stop-WithProblem 'powershell-32-bit' 'This is the 32-bit PowerShell.' 'It cannot see WSL.' `
            'Use the Windows PowerShell without (x86) in its name.'
    }
    if ($Bound['Resume']) { return Read-SavedOption }
    $options = @{ Distro = 'Ubuntu-24.04' }
    foreach ($name in $Bound.Keys) {
        $value = $Bound[$name]
        if ($value -is [switch]) { $value = [bool] $value }
        if ($value) { $options[$name] = $value }
    }
    Assert-OptionForm $options
    Resolve-OptionPath $options
    $null = Get-JobVariable $options
    if ($options.TeamKey) { $options.TeamKey = Read-PublicKey $options.TeamKey }
    return $options
}

function Assert-OptionForm($Options) {
    if ($Options.Distro -cnotmatch '\A(?!-)[A-Za-z0-9._-]{1,256}\z' -or $Options.Distro -eq 'Legacy') {
        Stop-WithBadOption "-Distro is $($Options.Distro)." `
            "A distro's name has only letters, digits, dots, dashes and _."
    }
    if ($Options.User -and $Options.User -cnotmatch '\A[A-Za-z_][A-Za-z0-9._-]{0,31}\z') {
        Stop-WithBadOption "-User is $($Options.User)." `
            'A Linux user name is a letter, then up to 31 letters, digits, . _ or -.'
    }
    foreach ($name in 'UbuntuMirror', 'Proxy') {
        if ($Options[$name] -and -not (Test-WebAddress $Options[$name])) {
            Stop-WithBadOption "-$name is no web address." 'It must start with http:// or https://.'
        }
    }
    if ($Options.ImageSha256 -and -not $Options.Image) {
        Stop-WithBadOption '-ImageSha256 is given without -Image.' 'It is the hash of that file.'
    }
    if ($Options.ImageSha256 -and $Options.ImageSha256 -notmatch '\A[0-9a-f]{64}\z') {
        Stop-WithBadOption "-ImageSha256 is $($Options.ImageSha256)." 'A SHA-256 has 64 hexadecimal digits.'
    }
}

function Resolve-OptionPath($Options) {
    # After a reboot the script starts in another folder.
    foreach ($name in 'GitHub', 'Bundle', 'Image', 'Settings') {
        $path, $isFolder = $Options[$name], ($name -in 'GitHub', 'Bundle')
        if (-not $path -or ($isFolder -and (Test-WebAddress $path))) { continue }
        # Tab completion ends a quoted folder with \", which reaches the script as a quote.
        $path = $path.TrimEnd('"')
        $kind, $type = if ($isFolder) { 'folder', 'Container' } else { 'file', 'Leaf' }
        if (-not (Test-Path -LiteralPath $path -PathType $type -ErrorAction SilentlyContinue)) {
            Stop-WithBadOption "-$name is $path." "There is no such $kind."
        }
        $Options[$name] = Get-ProviderPath $path
    }
}

function Get-JobVariable($Options) {
    $ownOption = @{
        wsl_rocm_distro = '-Distro'; wsl_rocm_user = '-User'; wsl_rocm_bundle = '-Bundle'; wsl_rocm_proxy = '-Proxy'
        wsl_rocm_user_password = 'the prompt, or WSL_ROCM_USER_PASSWORD in the environment'
    }
    $known = Read-Text "$Root\roles\survey\meta\argument_specs.yml"
    $variables = @{}
    foreach ($word in $Options.Variables) {
        $name, $value = $word -split '=', 2
        if ($null -eq $value -or $name -cnotmatch '^wsl_rocm_\w+$' -or $known -cnotmatch "(?m)^ +${name}:") {
            Stop-WithBadOption "$name is neither an option nor a variable of wsl-rocm." `
                'A variable is given as wsl_rocm_name=value.'
        }
        if ($ownOption[$name]) { Stop-WithBadOption "$name is given as a variable." "Use $($ownOption[$name]) for it." }
        $variables[$name] = $value
    }
    return $variables
}

function Save-Resume($Options) {
    # Returns whether Windows will start the script at the next logon.
    $saved = $Options.Clone()
    # One yes is for one reboot, and the key is in place by now.
    'AllowReboot', 'TeamKey' | ForEach-Object { $saved.Remove($_) }
    $null = Get-DownloadFolder
    Write-Text $OptionsFile (ConvertTo-Json @{ format = $OptionsFormat; options = $saved } -Depth 5)
    $words = '-NoProfile', '-NoExit', '-ExecutionPolicy', 'Bypass', '-File', $Bootstrap, '-Resume'
    $command = ConvertTo-CommandLine (@(Get-WindowsPowerShell) + $words)
    if ($command.Length -gt $RunOnceLimit) { return $false }
    if (-not (Test-Exists $RunOnceKey)) { $null = New-Item -Path $RunOnceKey }
    Set-ItemProperty -LiteralPath $RunOnceKey -Name 'wsl-rocm' -Value $command
    return $true
}

function Read-SavedOption {
    try { $saved = ConvertFrom-Json (Read-Text $OptionsFile) } catch { $saved = $null }
    if (-not $saved -or $saved.format -ne $OptionsFormat) {
        Stop-WithProblem 'nothing-to-resume' "$OptionsFile is missing, damaged or from a newer wsl-rocm." `
            '-Resume goes on with the options saved there before a reboot.' `
            'Run your first command again, without -Resume.'
    }
    $options = @{}
    foreach ($property in $saved.options.PSObject.Properties) { $options[$property.Name] = $property.Value }
    return $options
}

function Clear-Resume {
    Remove-ItemProperty -LiteralPath $RunOnceKey -Name 'wsl-rocm' -ErrorAction SilentlyContinue
    Remove-Item -LiteralPath $OptionsFile -ErrorAction SilentlyContinue
}
