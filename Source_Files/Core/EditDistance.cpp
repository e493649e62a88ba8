#include "Core/EditDistance.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace talus {

std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replacing = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replacing, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace talus
