package manual

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// anchorsOf spells headings as GitHub does.
func anchorsOf(p page) (anchors []string) {
	signs := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range p.headings {
		anchors = append(anchors, strings.ReplaceAll(signs.ReplaceAllString(strings.ToLower(heading), ""), " ", "-"))
	}
	return anchors
}

func TestLinksLeadSomewhere(t *testing.T) {
	anchors := map[string][]string{}
	pages := readPages(t)
	for _, p := range pages {
		anchors[p.name] = anchorsOf(p)
	}
	for _, p := range pages {
		for _, link := range p.links {
			if strings.Contains(link, "://") {
				continue
			}
			target := p.name
			file, anchor, _ := strings.Cut(link, "#")
			if file != "" {
				target = path.Join(path.Dir(p.name), file)
			}
			if _, err := os.Stat(filepath.Join(repository, target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", p.name, link)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s links to %s, which has no such heading", p.name, link)
			}
		}
	}
}

func TestEveryPageIsInTheContents(t *testing.T) {
	contents := readPage(t, "docs/README.md")
	for _, p := range readPages(t) {
		if name := path.Base(p.name); name != "README.md" && !slices.Contains(contents.links, name) {
			t.Errorf("docs/README.md does not list %s", name)
		}
	}
}

func TestEveryImageIsShown(t *testing.T) {
	var shown []string
	for _, p := range readPages(t) {
		for _, link := range p.links {
			shown = append(shown, path.Join(path.Dir(p.name), link))
		}
	}
	images, err := os.ReadDir(filepath.Join(repository, "docs", "images"))
	stopOn(t, err)
	for _, image := range images {
		if name := "docs/images/" + image.Name(); !slices.Contains(shown, name) {
			t.Errorf("no page shows %s", name)
		}
	}
}
