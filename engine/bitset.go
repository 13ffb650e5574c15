package engine

import "math/bits"

// bitset has a bit for each child of a parallel or a random selector, in the words after its first.
type bitset []int64

func bitWords(count int) int { return (count + 63) >> 6 }

func (l *level) bits(n *node) bitset { return l.words[n.slot+1:][:bitWords(len(n.children))] }

func (b bitset) has(i int) bool { return b[i>>6]&(1<<(i&63)) != 0 }
func (b bitset) set(i int)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) unset(i int)    { b[i>>6] &^= 1 << (i & 63) }

func (b bitset) count() (count int) {
	for _, word := range b {
		count += bits.OnesCount64(uint64(word))
	}
	return count
}
