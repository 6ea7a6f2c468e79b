package plan

import "github.com/trueplan/trueplan/internal/value"

// A plan may have 100,000 changes, and most have no replacement, source, limits, disposal or ties.
// So a change keeps each of those behind a pointer, which is nil until a reader fills that part in.

// Replacement returns what makes the engine destroy the object and create it again.
func (c *Change) Replacement() Replacement { return orZero(c.replacement) }

// Source returns where the change is declared.
func (c *Change) Source() Source { return orZero(c.source) }

// Limits returns what the input does not show of the change.
func (c *Change) Limits() Limits { return orZero(c.limits) }

// IsFromText is Limits().FromText, which the judge asks about each value.
func (c *Change) IsFromText() bool { return c.limits != nil && c.limits.FromText }

// Disposal returns what the engine does about the object that goes.
func (c *Change) Disposal() Disposal { return orZero(c.disposal) }

// Ties returns how the change bears on the rest of its deployment.
func (c *Change) Ties() Ties { return orZero(c.ties) }

// EditSource returns that part, for a reader to set its fields at once: the next call replaces it.
// Copies of the change keep their own fields, though they share the lists and maps in them.
func (c *Change) EditSource() *Source { return ownCopy(&c.source) }

// EditReplacement is EditSource for the replacement.
func (c *Change) EditReplacement() *Replacement { return ownCopy(&c.replacement) }

// EditLimits is EditSource for the limits.
func (c *Change) EditLimits() *Limits { return ownCopy(&c.limits) }

// EditDisposal is EditSource for the disposal.
func (c *Change) EditDisposal() *Disposal { return ownCopy(&c.disposal) }

// AddForcing adds attributes that cannot be changed in place to the replacement.
func (c *Change) AddForcing(paths ...value.Path) {
	replacement := c.EditReplacement()
	replacement.Paths = append(replacement.Paths, paths...)
}

// AddIdentifier adds to the change's ties.
func (c *Change) AddIdentifier(output value.Path) {
	ties := ownCopy(&c.ties)
	ties.Identifiers = append(ties.Identifiers, output)
}

// AddObstacle adds to the change's ties.
func (c *Change) AddObstacle(obstacle Obstacle) {
	ties := ownCopy(&c.ties)
	ties.Obstacles = append(ties.Obstacles, obstacle)
}

// AddConsequence adds to the change's ties.
func (c *Change) AddConsequence(consequence Consequence) {
	ties := ownCopy(&c.ties)
	ties.Consequences = append(ties.Consequences, consequence)
}

func orZero[Part any](part *Part) (found Part) {
	if part != nil {
		found = *part
	}
	return found
}

// ownCopy puts a copy in the place of a part, and returns it.
func ownCopy[Part any](part **Part) *Part {
	own := orZero(*part)
	*part = &own
	return *part
}
