#include "art/image/Quantiser.h"

#include <algorithm>
#include <span>

namespace talus::art {
namespace {

/// Luma and scaled chroma, so that distance approximates visible difference. RGB runs from 0 to 255.
using YuvColour = glm::dvec3;

YuvColour to_point(const Rgb& colour) {
    const double luma = 0.3 * colour.r + 0.55 * colour.g + 0.15 * colour.b;
    return {luma, (colour.r - luma) * 0.9, (colour.b - luma) * 0.7};
}

Rgb to_rgb(const YuvColour& point) {
    const double red = point[0] + point[1] / 0.9;
    const double blue = point[0] + point[2] / 0.7;
    return {red, (point[0] - 0.3 * red - 0.15 * blue) / 0.55, blue};
}

/// Index of a texel's histogram bin, with `bits` bits a channel. Glowing bins follow the plain ones.
int bin_of(const Texel& texel, int bits) {
    const int dropped = 8 - bits;
    const int glowing = texel.kind == TexelKind::glowing ? 1 : 0;
    return ((glowing << bits | texel.red >> dropped) << bits | texel.green >> dropped) << bits |
           texel.blue >> dropped;
}

struct WeightedColour {
    YuvColour point{};
    double weight = 0;
};

/// The colours in use: plain at index 0, glowing at index 1.
std::array<std::vector<WeightedColour>, 2> gather_samples(const std::vector<Picture>& pictures) {
    constexpr int bits = 6;
    constexpr int bins = 1 << 3 * bits;
    struct Bin {
        Rgb sum{};
        int count = 0;
    };
    std::vector<Bin> histogram(2 * bins);
    for (const Picture& picture : pictures) {
        for (const Texel& texel : picture.values) {
            if (texel.kind == TexelKind::hole) continue;
            Bin& entry = histogram[bin_of(texel, bits)];
            entry.sum += channels(texel);
            ++entry.count;
        }
    }
    std::array<std::vector<WeightedColour>, 2> samples;
    for (int bin = 0; bin < 2 * bins; ++bin) {
        const Bin& entry = histogram[bin];
        if (entry.count == 0) continue;
        // A sublinear weight leaves some of the table for small features, such as lamps.
        samples[bin / bins].push_back({to_point(entry.sum * (1.0 / entry.count)), std::pow(entry.count, 0.7)});
    }
    return samples;
}

struct Cluster {
    std::span<WeightedColour> samples;
    bool glows = false;
    YuvColour mean{};
    int widest_axis = 0;
    /// Weighted squared error along `widest_axis`.
    double error = 0;
};

Cluster cluster_of(std::span<WeightedColour> samples, bool glows) {
    Cluster cluster = {samples, glows};
    double weight = 0;
    for (const WeightedColour& sample : samples) {
        weight += sample.weight;
        cluster.mean += sample.weight * sample.point;
    }
    cluster.mean /= weight;
    YuvColour errors{};
    for (const WeightedColour& sample : samples)
        errors += sample.weight * ((sample.point - cluster.mean) * (sample.point - cluster.mean));
    for (int axis = 0; axis < 3; ++axis) {
        if (errors[axis] <= cluster.error) continue;
        cluster.error = errors[axis];
        cluster.widest_axis = axis;
    }
    return cluster;
}

/// Splits the cluster with the largest error at its mean until the colour table is full.
std::vector<Cluster> split_clusters(std::array<std::vector<WeightedColour>, 2>& samples) {
    constexpr std::size_t room = std::tuple_size_v<ColourTable> - reserved_colours;
    std::vector<Cluster> clusters;
    if (!samples[0].empty()) clusters.push_back(cluster_of(samples[0], false));
    if (!samples[1].empty()) clusters.push_back(cluster_of(samples[1], true));
    while (!clusters.empty() && clusters.size() < room) {
        Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                           [](const Cluster& a, const Cluster& b) { return a.error < b.error; });
        // An error this small is rounding: every cluster is a single colour.
        if (worst.error < 1e-6) break;
        const Cluster whole = worst;
        const auto upper =
            std::stable_partition(whole.samples.begin(), whole.samples.end(), [&](const WeightedColour& sample) {
                return sample.point[whole.widest_axis] < whole.mean[whole.widest_axis];
            });
        worst = cluster_of({whole.samples.begin(), upper}, whole.glows);
        clusters.push_back(cluster_of({upper, whole.samples.end()}, whole.glows));
    }
    return clusters;
}

/// Finds the nearest cluster to a colour, searching outward in order of luma until that alone is too far.
class ClusterSearch {
public:
    explicit ClusterSearch(const std::vector<Cluster>& clusters) {
        for (int n = 0; const Cluster& cluster : clusters) sorted_[cluster.glows].push_back({cluster.mean, n++});
        for (auto& entries : sorted_) std::ranges::sort(entries, {}, luma);
    }

    /// Ties go to the lower index.
    int nearest(const YuvColour& point, bool glows) const {
        const std::vector<Entry>& entries = sorted_[glows];
        std::pair best(1e9, 0);
        const auto visit = [&](const Entry& entry) {
            const YuvColour offset = entry.first - point;
            best = std::min(best, {dot(offset, offset), entry.second});
            return square(offset.x) <= best.first;
        };
        const auto middle = std::ranges::lower_bound(entries, point.x, {}, luma);
        for (auto up = middle; up != entries.end() && visit(*up);) ++up;
        for (auto down = middle; down != entries.begin() && visit(down[-1]);) --down;
        return best.second;
    }

private:
    using Entry = std::pair<YuvColour, int>;
    static double luma(const Entry& entry) { return entry.first.x; }

    std::array<std::vector<Entry>, 2> sorted_;
};

/// One round of k-means.
void kmeans_step(std::vector<Cluster>& clusters, const std::array<std::vector<WeightedColour>, 2>& samples) {
    const ClusterSearch search(clusters);
    std::vector<WeightedColour> totals(clusters.size());
    for (int kind = 0; kind < 2; ++kind) {
        for (const WeightedColour& sample : samples[kind]) {
            WeightedColour& total = totals[search.nearest(sample.point, kind == 1)];
            total.weight += sample.weight;
            total.point += sample.point * sample.weight;
        }
    }
    for (std::size_t n = 0; n < clusters.size(); ++n) {
        if (totals[n].weight != 0) clusters[n].mean = totals[n].point / totals[n].weight;
    }
}

class Ditherer {
public:
    Ditherer(const std::vector<Cluster>& clusters, const ColourTable& colours)
        : search_(clusters), colours_(colours) {}

    /// Serpentine error diffusion.
    Bitmap dither(const Picture& picture) {
        // Diffusing only part of the error keeps flat areas free of specks.
        constexpr double passed_on = 0.8;
        Bitmap bitmap = {picture.width, picture.height, false, std::vector<std::uint8_t>(picture.size())};
        std::vector<Rgb> error_row(picture.width);
        for (int y = 0; y < picture.height; ++y) {
            std::vector<Rgb> error_below(picture.width);
            const int step = y % 2 == 0 ? 1 : -1;
            Rgb carried{};
            for (int n = 0; n < picture.width; ++n) {
                const int x = step > 0 ? n : picture.width - 1 - n;
                const Texel& texel = picture[y * picture.width + x];
                if (texel.kind == TexelKind::hole) {
                    bitmap.transparent = true;
                    continue;
                }
                const Rgb wanted = channels(texel) + error_row[x] + carried;
                const std::uint8_t value = value_for(to_texel(wanted * (1 / 255.0), texel.kind));
                bitmap.pixels[y * picture.width + x] = value;
                const Rgb error = (wanted - channels(colours_[value])) * passed_on;
                carried = error * 0.5;
                error_below[x] = error * 0.25;
                Rgb& behind = error_below[wrap(x - step, picture.width)];
                behind += error * 0.25;
            }
            error_row = std::move(error_below);
        }
        return bitmap;
    }

private:
    static constexpr int bits = 7;

    std::uint8_t value_for(const Texel& texel) {
        std::uint8_t& value = cache_[bin_of(texel, bits)];
        if (value == 0) {
            const int cluster = search_.nearest(to_point(channels(texel)), texel.kind == TexelKind::glowing);
            value = static_cast<std::uint8_t>(reserved_colours + cluster);
        }
        return value;
    }

    ClusterSearch search_;
    const ColourTable& colours_;
    /// Cache of the pixel value for each bin; 0 until it is needed.
    std::vector<std::uint8_t> cache_ = std::vector<std::uint8_t>(2 << 3 * bits);
};

}  // namespace

Quantised quantise(const std::vector<Picture>& pictures) {
    std::array<std::vector<WeightedColour>, 2> samples = gather_samples(pictures);
    std::vector<Cluster> clusters = split_clusters(samples);
    for (int round = 0; round < 3; ++round) kmeans_step(clusters, samples);

    Quantised result;
    for (std::size_t n = 0; n < clusters.size(); ++n) {
        const Texel texel = to_texel(to_rgb(clusters[n].mean) * (1 / 255.0));
        result.colours[reserved_colours + n] = {texel.red, texel.green, texel.blue, clusters[n].glows};
    }
    Ditherer ditherer(clusters, result.colours);
    for (const Picture& picture : pictures) result.bitmaps.push_back(ditherer.dither(picture));
    return result;
}

}  // namespace talus::art
