#pragma once

namespace talus::test {

/// Registers the benchmarks of winding a film.
void add_winding();

}  // namespace talus::test
