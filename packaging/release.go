package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/image/draw"

	"hebt/packaging/appinfo"
)

// program is the name of the executable, and of the Debian package.
const program = "hebt"

// release is what all packages share.
type release struct {
	appinfo.Info
	icon       image.Image
	vectorIcon []byte
	licence    []byte
	// The last commit gives these, so that one commit always makes the same archives.
	date       time.Time
	maintainer string
}

func readRelease(root string) (r release, err error) {
	text, err := os.ReadFile(filepath.Join(root, appinfo.File))
	if err != nil {
		return r, err
	}
	if r.Info, err = appinfo.Parse(string(text)); err != nil {
		return r, err
	}
	iconPath := filepath.Join(root, r.Icon)
	icon, err := os.ReadFile(iconPath)
	if err != nil {
		return r, err
	}
	if r.icon, err = png.Decode(bytes.NewReader(icon)); err != nil {
		return r, fmt.Errorf("%s: %w: the Icon of %s must be a PNG", iconPath, err, appinfo.File)
	}
	if r.vectorIcon, err = os.ReadFile(strings.TrimSuffix(iconPath, ".png") + ".svg"); err != nil {
		return r, err
	}
	r.date, r.maintainer = lastCommit(root)
	r.licence, err = os.ReadFile(filepath.Join(root, "LICENSE"))
	return r, err
}

// lastCommit falls back on the present and on no address, for a copy of the source without its history.
func lastCommit(root string) (date time.Time, author string) {
	said, _ := output(nil, "git", "-C", root, "log", "-1", "--format=%ct %an <%ae>")
	stamp, author, _ := strings.Cut(strings.TrimSpace(string(said)), " ")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil {
		return time.Now(), "unknown"
	}
	return time.Unix(seconds, 0).UTC(), author
}

// copyright is that line of the licence.
func (r release) copyright() string {
	for line := range strings.Lines(string(r.licence)) {
		if strings.HasPrefix(line, "Copyright") {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

func iconSizes() []int { return []int{16, 24, 32, 48, 64, 128, 256} }

// iconAt returns the icon as a PNG that is size pixels square.
func (r release) iconAt(size int) []byte {
	scaled := image.NewNRGBA(image.Rect(0, 0, size, size))
	draw.CatmullRom.Scale(scaled, scaled.Rect, r.icon, r.icon.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, scaled) // A buffer takes every write.
	return encoded.Bytes()
}
