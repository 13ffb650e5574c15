package filepick

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hebt/editor/look"
)

// picker is one open chooser. The path entry always holds the answer; the list is a way to fill it.
type picker struct {
	view
	options Options
	canvas  fyne.Canvas
	chosen  func(string)

	folder    string // The folder listed.
	entries   []entry
	selected  int    // In entries, or -1.
	name      string // The name to save as, kept while the user moves between folders.
	replacing string // The file that the user has been warned of.
	filling   bool   // The entry is being changed by us, not by typing.
}

func newPicker(canvas fyne.Canvas, options Options, chosen func(string)) *picker {
	if options.saves() {
		options.Confirm = cmp.Or(options.Confirm, "Save")
	}
	options.Confirm = cmp.Or(options.Confirm, "Open")
	p := &picker{options: options, canvas: canvas, chosen: chosen}
	p.build()
	return p
}

func (p *picker) show() {
	start := expand(cmp.Or(p.options.Start, "~"))
	if absolute, err := filepath.Abs(start); err == nil {
		start = absolute
	}
	p.popUp.Show()
	p.fill(start)
	p.keepName(start)
	p.listFolder(nearest(start, isFolder))
	p.canvas.Focus(p.path)
	p.path.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (p *picker) close() {
	p.popUp.Hide()
}

// fill writes a path in the entry, with the cursor after it.
func (p *picker) fill(path string) {
	p.filling = true
	p.path.SetText(path)
	p.filling = false
	p.path.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	p.clearMessage()
}

func (p *picker) typed(text string) {
	if p.filling {
		return
	}
	p.clearMessage()
	p.list.UnselectAll()
	p.selected = -1
	p.keepName(resolve(text, p.folder))
	if folder := filepath.Dir(expand(text)); filepath.IsAbs(folder) && folder != p.folder && isFolder(folder) {
		p.listFolder(folder)
	}
}

func (p *picker) keepName(path string) {
	p.name = ""
	if p.options.saves() && !isFolder(path) {
		p.name = filepath.Base(path)
	}
}

func (p *picker) listFolder(folder string) {
	entries, err := p.options.list(folder)
	p.folder, p.entries, p.selected = folder, entries, -1
	p.place.SetText(folder)
	p.up.SetEnabled(folder != filepath.Dir(folder))
	p.list.UnselectAll()
	p.list.Refresh()
	p.list.ScrollToTop()
	switch {
	case err != nil:
		p.empty.SetText(fmt.Sprintf("This folder cannot be read: %v.", cause(err)))
	case len(entries) > 0:
		p.empty.SetText("")
	case p.options.wantsFolder():
		p.empty.SetText("No folders in here")
	default:
		p.empty.SetText("Nothing to list in here")
	}
}

func (p *picker) enter(folder string) {
	p.listFolder(folder)
	p.fill(strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator) + p.name)
	p.canvas.Focus(p.path)
}

func (p *picker) selectEntry(index int) {
	p.selected = index
	path := filepath.Join(p.folder, p.entries[index].name)
	if !p.entries[index].folder {
		p.keepName(path)
	} else if p.options.Mode == SaveFile {
		path = filepath.Join(path, p.name)
	}
	p.fill(path)
}

// openEntry goes into a folder of the list, or chooses a file.
func (p *picker) openEntry(index int) {
	if item := p.entries[index]; item.folder {
		p.enter(filepath.Join(p.folder, item.name))
		return
	}
	p.list.Select(index)
	p.confirm()
}

// steer handles the keys that mean the same wherever the focus is, and reports whether this was one.
func (p *picker) steer(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyEscape:
		p.close()
	case fyne.KeyDown:
		p.list.Select(min(p.selected+1, len(p.entries)-1))
	case fyne.KeyUp:
		p.list.Select(max(p.selected-1, 0))
	default:
		return false
	}
	return true
}

func (p *picker) confirm() {
	text := expand(p.path.Text)
	path := resolve(text, p.folder)
	switch {
	case text == "":
		p.complain("Type a path, or choose from the list.")
		return
	case p.options.Mode == SaveFile && isFolder(path):
		p.name = ""
		p.enter(path)
		p.say("file", look.ColourMuted, "Now type a name for the file.")
		return
	}
	path = p.options.withExtension(path)
	if objection := p.options.objection(path); objection != "" {
		p.complain(objection)
		return
	}
	if p.options.Mode == SaveFile && exists(path) && p.replacing != path {
		p.replacing = path
		p.say("warning", look.ColourWarning, fmt.Sprintf("“%s” already exists. Replace it?", filepath.Base(path)))
		p.labelConfirm("Replace", widget.DangerImportance)
		return
	}
	p.close()
	p.chosen(path)
}

func (p *picker) askFolderName() {
	p.folderName.SetText("")
	p.folderRow.Show()
	p.popUp.Refresh()
	p.canvas.Focus(p.folderName)
}

func (p *picker) dropFolderName() {
	p.canvas.Focus(p.path)
	p.folderRow.Hide()
	p.popUp.Refresh()
}

func (p *picker) makeFolder() {
	name := strings.TrimSpace(p.folderName.Text)
	if name == "." || name == ".." || name != filepath.Base(name) || os.IsPathSeparator(name[0]) {
		p.complain("Type a name for the folder, with no slashes.")
		return
	}
	folder := filepath.Join(p.folder, name)
	if err := os.Mkdir(folder, 0o777); err != nil && !isFolder(folder) {
		p.complain(fmt.Sprintf("“%s” cannot be made: %v. Try another name or place.", name, cause(err)))
		return
	}
	if p.options.wantsFolder() {
		p.name = ""
	}
	p.dropFolderName()
	p.enter(folder)
}

func (p *picker) complain(text string) {
	p.say("error", look.ColourError, text)
}

func (p *picker) clearMessage() {
	p.replacing = ""
	p.say("", "", "")
	p.labelConfirm(p.options.Confirm, widget.HighImportance)
}
