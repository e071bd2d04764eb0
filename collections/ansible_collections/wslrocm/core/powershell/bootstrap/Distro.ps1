# The distro, its user and the main job. All of it runs as the person who started the script.

$Release = 'ubuntu 24.04'

function Stop-WithWrongRelease([string] $Name, [string] $Found) {
    Stop-WithProblem 'distro-not-ubuntu-24.04' "The distro $Name is $Found. It was left as it is." `
        'The bridge and the system packages are those of Ubuntu 24.04.' `
        'Name a new distro to install beside it: -Distro rocm'
}

function Assert-DistroUsable($Existing, $Options) {
    $name = $Existing.name
    if ($Existing.state -ne 'installed') {
        Stop-WithProblem 'distro-busy' "WSL lists $name as $($Existing.state)." `
            'Another program must first finish its work on it.' 'Wait and run again. If it stays so, restart Windows.'
    }
    $recorded = "$($Existing.flavor) $($Existing.os_version)".Trim()
    if ($Existing.flavor -and -not $Release.StartsWith($recorded)) { Stop-WithWrongRelease $name $recorded }
    if ($Existing.wsl_version -eq 1) {
        Assert-Consent "Convert $name from WSL1 to WSL2? That stops it for some minutes." 'AllowConvert' $Options
        $Options.AllowConvert = $true
    }
}

function Initialize-Distro($Plan, $Files, $Options) {
    $name = $Options.Distro
    if (-not $Plan.Existing) {
        Start-Change "Installing $name for the Windows account $env:USERNAME."
        $file = $Files['ubuntu-image']
        Assert-Success "Installing $name" (Install-Distro $name $file.Path $file.Sha256)
    }
    $found = Get-DistroRelease $name
    Assert-Success "Starting $name" $found
    if ($found.Output -ne $Release) { Stop-WithWrongRelease $name $found.Output }
    if ($Plan.Existing -and $Plan.Existing.wsl_version -eq 1) {
        Start-Change "Converting $name to WSL2. A large distro takes long."
        Assert-Success "Converting $name" (Convert-Distro $name)
    }
}

function Invoke-AccountProgram([string] $Distro, [hashtable] $Request) {
    # The same program that the wsl_distro role sends.
    $encoded = [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes((ConvertTo-Json $Request -Compress)))
    $program = (Read-Text "$Collection\plugins\module_utils\distro_account.py") + "`nmain('$encoded')`n"
    $result = Invoke-Wsl '-d', $Distro, '-u', 'root', '-e', 'python3', '-' 600 $program
    Assert-Success 'Creating the Linux user' $result
    if ($result.Output -notmatch 'wsl-rocm-account:(\{.*\})') { throw "No answer in: $($result.Output)" }
    $account = ConvertFrom-Json $Matches[1]
    if ($account.error) {
        Stop-WithProblem 'user-not-created' $account.error "$Distro needs an ordinary user to own the project." `
            'Mend that, or choose another name with -User NAME'
    }
    return $account
}

function Initialize-User($Plan, $Options) {
    # Returns the password where it was chosen just now.
    if ($Options.User -eq 'root' -or -not ($Plan.NeedsUser -or $Options.User)) { return }
    $request = @{ user = "$env:USERNAME"; adopt = -not $Options.User; password = $null; default = 'keep' }
    if ($Options.User) { $request.user = $Options.User }
    if ($Plan.NeedsUser) { $request.default = 'if-unset' }
    $account = Invoke-AccountProgram $Options.Distro $request
    if ($account.created) { Start-Change "Created the Linux user $($account.user)." }
    if ($account.needs_password -and ($account.created -or $Plan.NeedsUser)) {
        $request.password = Read-NewPassword $account.user
        $account = Invoke-AccountProgram $Options.Distro $request
    }
    if ($Plan.NeedsUser) {
        Assert-Success 'Setting the default user' (Set-DefaultUser $Options.Distro $account.user)
        # The drives are root's until the distro starts again, and git refuses a clone there that is another user's.
        if (-not $Plan.Existing.running) {
            Assert-Success "Stopping $($Options.Distro)" (Invoke-Wsl '--terminate', $Options.Distro 180)
        }
    }
    return $request.password
}

function ConvertTo-LinuxPath([string] $Distro, [string] $Path) {
    if (Test-WebAddress $Path) { return $Path }
    $result = Invoke-Wsl '-d', $Distro, '-e', 'wslpath', '-u', $Path 180
    # Output may end with WSL's warnings.
    if ($result.Code -eq 0 -and $result.Output -match '\A(/[^\r\n]*)') { return $Matches[1] }
    Stop-WithProblem 'path-not-in-wsl' "$Distro cannot see $Path. $($result.Output)" `
        'WSL mounts only the local drives that were there when it started.' 'Copy it to drive C:, and run again.'
}

function Get-JobArgument($Options) {
    $variables = Get-JobVariable $Options
    $files = @()
    if ($Options.Bundle) {
        $variables.wsl_rocm_bundle = ConvertTo-LinuxPath $Options.Distro $Options.Bundle
        if (-not (Test-WebAddress $Options.Bundle) -and (Test-Exists "$($Options.Bundle)\settings.yml")) {
            $files += "$($variables.wsl_rocm_bundle)/settings.yml"
        }
    }
    if ($Options.Settings) { $files += ConvertTo-LinuxPath $Options.Distro $Options.Settings }
    if ($Options.Proxy) { $variables.wsl_rocm_proxy = $Options.Proxy }
    $mirrors = @(
        if ($Options.China) { 'china' }
        if ($Options.GitHub) { @{ github = ConvertTo-LinuxPath $Options.Distro $Options.GitHub } }
        if ($Options.UbuntuMirror) { @{ ubuntu = $Options.UbuntuMirror } }
        if ($variables.wsl_rocm_mirrors) { $variables.wsl_rocm_mirrors }
    )
    if ($mirrors) { $variables.wsl_rocm_mirrors = $mirrors }
    foreach ($file in $files) { '-e', "@$file" }
    if ($variables.Count) { '-e', (ConvertTo-Json $variables -Compress -Depth 5) }
}

function Invoke-MainJob($Options, [string] $Password) {
    # Returns its exit status. It keeps the console for its questions, and has deadlines of its own.
    $words = @('-d', $Options.Distro)
    if ($Options.User) { $words += '-u', $Options.User }
    $launcher = ConvertTo-LinuxPath $Options.Distro "$Root\scripts\wsl-rocm"
    $words += @('--cd', '~', '-e', 'sh', $launcher) + @(Get-JobArgument $Options)
    $start = New-ProgramStart (Get-WslProgram) $words
    if (-not $Password) { $Password = $env:WSL_ROCM_USER_PASSWORD }
    if ($Password) {
        # So that sudo need not ask for what was typed a moment ago.
        $start.EnvironmentVariables['ANSIBLE_BECOME_PASS'] = $Password
        $start.EnvironmentVariables['WSLENV'] = "ANSIBLE_BECOME_PASS/u:$env:WSLENV".TrimEnd(':')
    }
    Write-Host "Starting wsl-rocm in $($Options.Distro)."
    $process = [Diagnostics.Process]::Start($start)
    $process.WaitForExit()
    Write-Host "To open the distro: wsl -d $($Options.Distro)"
    Write-Host "There, wsl-rocm is: sh '$($launcher.Replace("'", "'\''"))'"
    if ($process.ExitCode -eq 0) { return 0 }
    Write-Host 'To go on from Windows, run this script again. It takes a variable without the -e: wsl_rocm_NAME=VALUE'
    Write-Host 'For mirrors and proxies it has -China, -GitHub FOLDER, -Proxy URL and -Bundle FOLDER.'
    if ($process.ExitCode -eq 2 -and -not $script:HasChanged) { return 2 }
    return 1
}
