# Runs one step as an administrator. UAC may switch to another account, so nothing that belongs to the user runs there.

$ElevatedSeconds = 3600

function Get-WindowsPowerShell {
    return Get-SystemProgram 'WindowsPowerShell\v1.0\powershell.exe'
}

function Invoke-AdministratorStep($Request) {
    # Returns Code and Output.
    switch ($Request.step) {
        'wsl' {
            if ($Request.path) {
                $result = Install-WslPackage $Request.path $Request.sha256
                if ($result.Code) { return $result }
            }
            return Enable-WslFeature
        }
        'ssh' { return Install-SshServer $Request.administratorKey }
    }
}

function Invoke-Elevated([hashtable] $Request) {
    if ((Get-AccountRight).IsElevated) { return Invoke-AdministratorStep $Request }
    # An elevated process has a console of its own, so its answer comes back in a file.
    $Request.answer = "$(Get-DownloadFolder)\$([guid]::NewGuid()).json"
    $encoded = [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes((ConvertTo-Json $Request -Compress)))
    $script = "$Collection\powershell\bootstrap\Elevated.ps1"
    $line = ConvertTo-CommandLine '-NoProfile', '-ExecutionPolicy', 'Bypass', '-File', $script, $encoded
    Write-Host "Windows now asks for an administrator's approval."
    try {
        # 5.1 would take the current folder for a wildcard, and fail in one with brackets.
        $process = Start-Process -FilePath (Get-WindowsPowerShell) -ArgumentList $line -Verb RunAs -PassThru `
            -WorkingDirectory $env:SystemRoot
    } catch {
        Stop-WithProblem 'elevation-declined' $_.Exception.Message 'Only an administrator can do this step.' `
            'Run again and approve it, or let an administrator type their password there.'
    }
    if (-not $process.WaitForExit($ElevatedSeconds * 1000)) {
        Stop-WithProblem 'elevation-hangs' "The administrator's window has not finished within an hour." `
            'Windows Update may be stuck or out of reach.' 'Close that window, restart Windows and run again.'
    }
    if (-not (Test-Exists $Request.answer)) {
        Stop-WithProblem 'elevation-failed' "The administrator's window closed without an answer." `
            'It was closed by hand, or it cannot read this folder, as on a network drive.' `
            'Copy wsl-rocm to a local drive, and run again from there.'
    }
    $result = ConvertFrom-Json (Read-Text $Request.answer)
    Remove-Item -LiteralPath $Request.answer
    return $result
}
