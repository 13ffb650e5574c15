package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"time"
)

// file is a package, or a file in one. Its name is a path with slashes.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// under moves files into a folder.
func under(folder string, files []file) (moved []file) {
	for _, f := range files {
		f.name = folder + "/" + f.name
		moved = append(moved, f)
	}
	return moved
}

// archive packs files in a folder that is named for the target, in the format that its system opens.
func (r release) archive(t target, files ...file) (file, error) {
	stem, pack, extension := t.stem(r.Version), tarGz, ".tar.gz"
	if t.os == "windows" {
		pack, extension = zipped, ".zip"
	}
	data, err := pack(under(stem, files), r.date)
	return file{name: stem + extension, data: data}, err
}

// tarGz gives each folder an entry before its files, without which dpkg cannot unpack them.
func tarGz(files []file, date time.Time) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	add := func(kind byte, f file) error {
		err := archive.WriteHeader(&tar.Header{Typeflag: kind, Name: f.name, Mode: int64(f.mode()), Size: int64(len(f.data)),
			ModTime: date, Uname: "root", Gname: "root", Format: tar.FormatGNU})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		return err
	}
	var err error
	entered := map[string]bool{}
	for _, f := range files {
		for i, letter := range f.name {
			if folder := f.name[:i+1]; letter == '/' && !entered[folder] {
				entered[folder] = true
				err = errors.Join(err, add(tar.TypeDir, file{name: folder, executable: true}))
			}
		}
		err = errors.Join(err, add(tar.TypeReg, f))
	}
	err = errors.Join(err, archive.Close(), compressor.Close())
	return packed.Bytes(), err
}

func zipped(files []file, date time.Time) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: date}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// checksums is the list that `sha256sum --check` reads.
func checksums(packages []file) file {
	sums := file{name: "SHA256SUMS"}
	for _, p := range packages {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(p.data), p.name)
	}
	return sums
}
