package engine

// generator is MINSTD, which is exact in doubles and so the same in every runtime.
type generator uint32

const modulus = 2147483647

func seeded(seed int64) generator { return generator(1 + seed%(modulus-1)) }

// spawn steps a world's generator to the start of its next agent's.
func (g generator) spawn() generator { return generator(uint64(g) * 16807 % modulus) }

func (g *generator) draw() float64 {
	*g = generator(uint64(*g) * 48271 % modulus)
	return float64(*g) / modulus
}
