package model

import "slices"

// Slices are shared between snapshots, so these make new ones.

func inserted[T any](s []T, i int, v T) []T {
	i = min(max(i, 0), len(s))
	return slices.Concat(s[:i], []T{v}, s[i:])
}

func removed[T any](s []T, i int) []T {
	if len(s) == 1 {
		return nil
	}
	return slices.Concat(s[:i], s[i+1:])
}

func replaced[T any](s []T, i int, v T) []T {
	s = slices.Clone(s)
	s[i] = v
	return s
}
