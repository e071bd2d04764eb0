# What this PC lacks, and the steps that bring WSL itself.

$OldestBuild = 19041
# The image unpacks to several times its size.
$SpacePerDownloadedByte = 5

function Assert-CanRunWsl {
    $build = Get-WindowsBuild
    if ($build -lt $OldestBuild) {
        Stop-WithProblem 'windows-too-old' "This is Windows build $build." "WSL needs build $OldestBuild or later." `
            'Run Windows Update, then run again.'
    }
    if ((Test-Virtualization (Get-CimOrNothing 'Win32_ComputerSystem' 'HypervisorPresent')) -eq $false) {
        $known = (Read-Catalog 'wsl_errors').HCS_E_HYPERV_NOT_INSTALLED
        Stop-WithProblem $known.id 'Windows reports that virtualization is off in the firmware.' $known.cause $known.fix
    }
}

function Assert-Space([string[]] $Downloads) {
    $catalog = Read-Catalog 'downloads'
    $needed = 0
    foreach ($id in $Downloads) { $needed += $SpacePerDownloadedByte * [long] $catalog[$id].size }
    $drive = $env:LOCALAPPDATA.Substring(0, 2).ToUpperInvariant()
    $free = (Get-FreeSpace)[$drive]
    if ($null -eq $free -or $free -ge $needed) { return }
    Stop-WithProblem 'windows-disk-full' "$drive has $([long] ($free / 1e6)) MB free." `
        "WSL and Ubuntu need about $([long] ($needed / 1e6)) MB, and PyTorch several GB more." `
        'Free some space, then run again.'
}

function Show-ProxyOutOfReach([string] $Proxy) {
    $path = "$env:USERPROFILE\.wslconfig"
    if ($Proxy -notmatch '[/@](localhost|127(\.\d+){3}|\[::1\])(:\d+)?/?$') { return }
    if ((Test-Exists $path) -and (Read-Text $path) -match '(?m)^\s*networkingMode\s*=\s*"?mirrored') { return }
    Write-Warning ("In its default mode, WSL cannot reach a proxy on Windows' localhost. Put networkingMode=mirrored " +
        "under [wsl2] in $path and run wsl --shutdown, or leave out -Proxy.")
}

function Get-SetupPlan($Options) {
    # Reads, refuses and asks. Nothing has changed when it returns.
    Assert-CanRunWsl
    if (-not $Options.WslOnly) { Show-ProxyOutOfReach $Options.Proxy }
    $distros = @(Get-Distro)
    $existing = $distros | Where-Object { $_.name -eq $Options.Distro }
    $isNew = -not $existing -or ($existing.first_run_pending -and -not $existing.default_uid)
    $version = Get-WslVersion
    $minimum = (Read-Catalog 'downloads')['wsl-msi'].minimum_version
    $plan = @{
        Existing = $existing
        NeedsUser = $isNew
        NeedsPackage = -not $version -or ($isNew -and [version] $version -lt [version] $minimum)
        NeedsFeatures = [bool] @(Get-MissingWslFeature)
        Downloads = @()
    }
    $plan.NeedsReboot = $plan.NeedsFeatures -or (Test-WslAwaitsReboot)
    if ($plan.NeedsPackage) { $plan.Downloads += 'wsl-msi' }
    if (-not $existing -and -not $Options.WslOnly) { $plan.Downloads += 'ubuntu-image' }
    Assert-Space $plan.Downloads
    if ($existing -and -not $Options.WslOnly) { Assert-DistroUsable $existing $Options }
    if ($plan.NeedsPackage -and ($version -or $distros)) {
        Assert-Consent 'Update WSL? That stops every distro of this PC.' 'AllowWslUpdate' $Options
    }
    return $plan
}

function Install-Platform($Plan, $Files) {
    if (-not $Plan.NeedsPackage -and -not $Plan.NeedsFeatures) { return }
    Start-Change 'Installing WSL.'
    $request = @{ step = 'wsl' }
    if ($Plan.NeedsPackage) { $request += @{ path = $Files['wsl-msi'].Path; sha256 = $Files['wsl-msi'].Sha256 } }
    Assert-Success 'Installing WSL' (Invoke-Elevated $request)
}

function Request-Reboot($Options) {
    if (Save-Resume $Options) {
        Write-Host 'WSL needs a reboot. This script goes on by itself when you next sign in.'
    } else {
        Write-Host 'WSL needs a reboot. Run the same command again after it.'
    }
    if (Test-Consent 'Save your work first. Reboot now?' ([bool] $Options.AllowReboot)) {
        Start-Change 'Rebooting.'
        Assert-Success 'Rebooting' (Restart-Windows)
    } else {
        Write-Host 'Restart Windows when it suits you.'
    }
}
