package palette

import (
	"hebt/model"
	"hebt/nodelib"
)

// Lack says why the chosen entity cannot carry out a type of node, or nothing if it can.
type Lack func(*nodelib.Descriptor) (why string)

func (l Lack) of(o model.Offer) string {
	if l == nil {
		return ""
	}
	return l(o.Type)
}

// Dim greys the offers of which lack has something to say, here and in the quick search. They can still be
// added, since the entity may be given the component next. Nil greys none.
func (p *Palette) Dim(lack Lack) {
	if lack != nil || p.browser.lack != nil {
		p.browser.lack = lack
		p.browser.list.Refill()
		p.browser.describe()
	}
}

// Lack returns what Dim was last given.
func (p *Palette) Lack() Lack { return p.browser.lack }
