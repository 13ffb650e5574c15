package model

import (
	"os"
	"path/filepath"
)

// SettingsSpellings returns the names that SettingsFile may have on disk, the preferred one first.
func SettingsSpellings() []string {
	return []string{SettingsFile, "hebt.yml", "hebt.YAML", "hebt.YML", "HEBT.YAML", "HEBT.YML", "HeBT.yaml", "HeBT.yml", "Hebt.yaml", "Hebt.yml"}
}

// SettingsPath returns where a folder has its SettingsFile, or would get one.
func SettingsPath(dir string) string {
	for _, name := range SettingsSpellings() {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return filepath.Join(dir, name)
		}
	}
	return filepath.Join(dir, SettingsFile)
}
