package main

import (
	"encoding/binary"
	"fmt"
	"strings"
)

const resourceScript = "resources.rc"

// Windows 11 24H2 and later give a "detached" console program no console, unless it is started from one.
const manifest = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
    <security><requestedPrivileges><requestedExecutionLevel level="asInvoker" uiAccess="false"/></requestedPrivileges></security>
  </trustInfo>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
    </windowsSettings>
  </application>
</assembly>
`

// The icon has the name that GLFW looks for. Type 24 is a manifest, and 0409 04B0 is English in Unicode.
const resourceTemplate = `GLFW_ICON ICON "icon.ico"
1 24 "manifest.xml"
1 VERSIONINFO
FILEVERSION %[1]s
PRODUCTVERSION %[1]s
FILEOS 0x40004
FILETYPE 1
BEGIN
  BLOCK "StringFileInfo"
  BEGIN
    BLOCK "040904B0"
    BEGIN
      VALUE "FileDescription", %[2]s
      VALUE "ProductName", %[2]s
      VALUE "FileVersion", %[3]s
      VALUE "ProductVersion", %[3]s
      VALUE "LegalCopyright", %[4]s
      VALUE "OriginalFilename", %[5]s
    END
  END
  BLOCK "VarFileInfo"
  BEGIN
    VALUE "Translation", 0x409, 1200
  END
END
`

// windowsResources returns the script that windres compiles, and the files that it names.
func (r release) windowsResources() []file {
	quoted := func(text string) string {
		return `L"` + strings.NewReplacer(`"`, `""`, `\`, `\\`, "\n", `\n`).Replace(text) + `"`
	}
	numbers := fmt.Sprintf("%s,%d", strings.ReplaceAll(r.Version, ".", ","), r.Build)
	script := fmt.Appendf(nil, resourceTemplate, numbers, quoted(r.Name), quoted(r.Version), quoted(r.copyright()), quoted(program+".exe"))
	return []file{{name: resourceScript, data: script}, {name: "icon.ico", data: r.ico()}, {name: "manifest.xml", data: []byte(manifest)}}
}

// ico returns the icon in every size: a directory, and then a PNG for each entry.
func (r release) ico() []byte {
	const headerSize, entrySize = 6, 16
	sizes := iconSizes()
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var pictures []byte
	for _, size := range sizes {
		picture := r.iconAt(size)
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0) // 256 is written as 0; one plane of 32 bits
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}
