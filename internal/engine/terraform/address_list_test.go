package terraform

import (
	"fmt"
	"slices"
	"testing"
)

func TestAddressListGivesBackAllInOrder(t *testing.T) {
	for _, count := range []int{0, 1, 1024, 2500} {
		var list addressList
		var want []string
		for i := range count {
			want = append(want, fmt.Sprintf(`a.b["é %d"]`, i))
			list.add(want[i])
		}
		if got := slices.Collect(list.all()); !slices.Equal(got, want) {
			t.Errorf("%d of %d came back", len(got), count)
		}
	}
}
