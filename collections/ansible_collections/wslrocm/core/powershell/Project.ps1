# A uv project on the Windows side: reading it, bringing its Python, and removing both. Needs System.ps1.

function Read-Base64([string] $Path) {
    if (Test-Exists $Path) { return [Convert]::ToBase64String((Read-Bytes $Path)) }
    return $null
}

function Get-FileDigest([string] $Folder, [string] $Prefix, [hashtable] $Into) {
    if (-not (Test-Exists $Folder)) { return }
    foreach ($item in Get-ChildItem -LiteralPath $Folder -Force | Where-Object { $_.Name -ne '__pycache__' }) {
        $path, $name = "$Folder\$($item.Name)", "$Prefix/$($item.Name)"
        if ($item.PSIsContainer) { Get-FileDigest $path $name $Into } else { $Into[$name] = Get-Sha256 $path }
    }
}

function Get-Environment([string] $Folder) {
    $inside = (Get-ProviderPath $Folder) + [IO.Path]::DirectorySeparatorChar
    $users = Get-Process -Name 'python*' -ErrorAction SilentlyContinue |
        Where-Object { $_.Path -and $_.Path.StartsWith($inside, [StringComparison]::OrdinalIgnoreCase) }
    return @{
        exists = (Test-Exists "$Folder\Scripts\python.exe") -or (Test-Exists "$Folder\python.exe")
        unfinished = Test-Exists "$Folder\.wsl-rocm-unfinished"
        packages = @(Get-Subfolder "$Folder\Lib\site-packages" | Where-Object { $_ -like '*.dist-info' })
        users = @($users | ForEach-Object { "$($_.Name) (process $($_.Id))" })
    }
}

function Find-Conda {
    $roots = foreach ($parent in $env:USERPROFILE, $env:LOCALAPPDATA, $env:ProgramData) {
        foreach ($name in 'miniconda3', 'anaconda3', 'miniforge3') { "$parent\$name\Scripts\conda.exe" }
    }
    foreach ($path in @($env:CONDA_EXE) + $roots) {
        if ($path -and (Test-Exists $path)) { return $path }
    }
    # In JSON, 5.1 writes no output as {}, and only $null as null.
    return $null
}

function Get-Project([string] $Folder, [string] $Tools, [string] $CondaEnvironments, [string] $CondaName) {
    $digests = @{}
    foreach ($stack in Get-Subfolder "$Folder\.wsl-rocm") {
        Get-FileDigest "$stack\runtime" ".wsl-rocm/$($stack.Split('\')[-1])/runtime" $digests
    }
    if (Test-Exists "$Folder\uv.lock") { $digests['uv.lock'] = '' }
    $ledger = Read-Base64 "$Tools\ledger.json"
    if ($ledger -and -not $CondaName) { $CondaName = (Read-Text "$Tools\ledger.json" | ConvertFrom-Json).projects.$Folder }
    $conda = Find-Conda
    # An environment of that name may also be in conda's own folder.
    $twin = $conda -and $CondaName -and (Test-Exists ($conda -replace 'Scripts\\conda\.exe$', "envs\$($CondaName)\"))
    $venv = if ($CondaName) { "$CondaEnvironments\$CondaName" } else { "$Folder\.venv" }
    $programs = @(Get-Subfolder "$Tools\python" | ForEach-Object { "$_\python.exe" }) +
        @(Get-Subfolder "$Tools\uv" | ForEach-Object { "$_\uv.exe" })
    return @{
        pyproject = Read-Base64 "$Folder\pyproject.toml"
        state = Read-Base64 "$Folder\.wsl-rocm\state.json"
        ledger = $ledger
        digests = $digests
        environment = Get-Environment $venv
        conda = $conda
        conda_name = $CondaName
        conda_name_taken = [bool] ($CondaName -and ($twin -or (Test-Exists $venv)))
        programs = @($programs | Where-Object { Test-Exists $_ })
    }
}

function Remove-Tree([string] $Path) {
    if (-not (Test-Exists $Path)) { return }
    try {
        Remove-Item -LiteralPath $Path -Recurse -Force
    } catch {
        # uv writes paths of over 260 characters, which 5.1 reaches only with this prefix.
        Remove-Item -LiteralPath "\\?\$Path" -Recurse -Force
    }
}

function Write-WholeFile([string] $Path, [string] $Text) {
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName((Get-ProviderPath $Path)))
    Write-Text "$Path.new" $Text
    Move-Item -LiteralPath "$Path.new" -Destination $Path -Force
}

function Expand-Python([string] $Archive, [string] $Folder) {
    # Unpacked aside, so that a python.exe in the folder always means a whole Python.
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    Remove-Tree "$Folder.new"
    [IO.Compression.ZipFile]::ExtractToDirectory((Get-ProviderPath $Archive), (Get-ProviderPath "$Folder.new"))
    Remove-Tree $Folder
    [IO.Directory]::Move((Get-ProviderPath "$Folder.new"), (Get-ProviderPath $Folder))
    Remove-Tree $Archive
}

function New-CondaEnvironment([string] $Conda, [string] $Folder, [string] $Python, [int] $Seconds) {
    $run = Invoke-Program $Conda @('create', '--yes', '--quiet', '--prefix', $Folder, "python=$Python") $Seconds
    if ($run.Code -ne 0) { throw "conda create ended with $($run.Code): $($run.Output)" }
}

function Remove-Project([string[]] $Path, [string[]] $IfEmpty) {
    foreach ($item in $Path) { Remove-Tree $item }
    foreach ($folder in $IfEmpty) {
        if ((Test-Exists $folder) -and -not (Get-ChildItem -LiteralPath $folder -Force)) { Remove-Tree $folder }
    }
}
