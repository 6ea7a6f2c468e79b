package plan

import "testing"

func TestCopyOfChangeKeepsItsSource(t *testing.T) {
	var change Change
	change.EditSource().Digest = "first"
	saved := change
	change.EditSource().Digest = "second"
	if saved.Source().Digest != "first" || change.Source().Digest != "second" {
		t.Errorf("the copy has %q, and the change %q", saved.Source().Digest, change.Source().Digest)
	}
}

func TestCopyOfChangeIsNotEditedWithIt(t *testing.T) {
	var change Change
	change.AddForcing(nil)
	change.AddObstacle(Obstacle{})
	change.EditLimits().SendsUnseen = true
	saved := change

	change.AddForcing(nil)
	change.AddObstacle(Obstacle{})
	change.EditLimits().FromText = true
	change.EditDisposal().IsContainer = true
	if len(saved.Replacement().Paths)+len(saved.Ties().Obstacles) != 2 || saved.IsFromText() || saved.Disposal().IsContainer {
		t.Error("the copy changed too")
	}
	if len(change.Replacement().Paths)+len(change.Ties().Obstacles) != 4 || !change.IsFromText() || !change.Limits().SendsUnseen {
		t.Error("an edit was lost")
	}
}
