package run

import "github.com/trueplan/trueplan/internal/cure"

// Guard runs work on an answer that is already in hand. If the work panics, the
// engine gets the answer as the provider gave it.
func Guard[Answer any](log *cure.Log, original Answer, work func() Answer) (answer Answer) {
	defer func() {
		if failure := recover(); failure != nil {
			log.Fault(failure)
			answer = original
		}
	}()
	return work()
}

// Try runs work on which no answer depends, and survives a panic in it.
func Try(log *cure.Log, work func()) {
	defer func() {
		if failure := recover(); failure != nil {
			log.Fault(failure)
		}
	}()
	work()
}
