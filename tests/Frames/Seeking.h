#pragma once

namespace talus::test {

/// Registers the benchmarks of seeking in a film.
void add_seeking();

}  // namespace talus::test
