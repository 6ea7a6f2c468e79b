package report

import (
	"crypto/sha256"
	"strconv"
)

// Digest is the same for parts of a report that read the same.
type Digest [sha256.Size]byte

// Digester makes one Digest after another.
type Digester struct{ text []byte }

// Add takes in texts.
func (d *Digester) Add(texts ...string) {
	for _, text := range texts {
		d.text = strconv.AppendInt(d.text, int64(len(text)), 10)
		d.text = append(d.text, ':')
		d.text = append(d.text, text...)
	}
	d.text = append(d.text, ';')
}

// AddDifference takes in all that is shown of a difference.
func (d *Digester) AddDifference(of *Difference) {
	d.Add(of.Path, strconv.Itoa(len(of.Before)), strconv.Itoa(len(of.After)))
	d.text = append(d.text, of.Before...)
	d.text = append(d.text, of.After...)
	d.Add(string(of.Verdict), string(of.Suspected), string(of.Cause), string(of.Origin))
	d.Add(string(of.Basis), of.Rule, of.Evidence, of.Remedy, string(of.OnApply))
	flags := []bool{of.Sensitive, of.Predicted, of.ForcesReplacement, of.MayForceReplacement, of.RevertsDrift}
	for _, flag := range flags {
		d.text = strconv.AppendBool(d.text, flag)
	}
}

// Sum returns the digest of what was added, and starts afresh.
func (d *Digester) Sum() Digest {
	sum := sha256.Sum256(d.text)
	d.text = d.text[:0]
	return sum
}
