#include "art/image/Grid.h"

namespace talus::art {

Field blurred(const Field& field, int radius) {
    const int width = field.width;
    const double share = 1 / square(2 * radius + 1);
    Field result(0, width, field.height);
    std::vector<double> columns(width);
    for (int y = -radius; y <= radius; ++y) {
        const double* row = &field.at(0, y);
        for (int x = 0; x < width; ++x) columns[x] += row[x];
    }
    for (int y = 0; y < field.height; ++y) {
        double sum = 0;
        for (int x = -radius; x <= radius; ++x) sum += columns[wrap(x, width)];
        double* row = &result.at(0, y);
        for (int x = 0; x < width; ++x) {
            row[x] = sum * share;
            sum += columns[wrap(x + radius + 1, width)] - columns[wrap(x - radius, width)];
        }
        const double* entering = &field.at(0, y + radius + 1);
        const double* leaving = &field.at(0, y - radius);
        for (int x = 0; x < width; ++x) columns[x] += entering[x] - leaving[x];
    }
    return result;
}

}  // namespace talus::art
