#include "art/image/Quantiser.h"

#include <algorithm>
#include <span>

namespace talus::art {
namespace {

/// A colour on axes along which equal steps look about equally large. Channels run from 0 to 255.
using YuvColour = std::array<double, 3>;

YuvColour to_point(const Rgb& colour) {
    const double luma = 0.3 * colour.red + 0.55 * colour.green + 0.15 * colour.blue;
    return {luma, (colour.red - luma) * 0.9, (colour.blue - luma) * 0.7};
}

Rgb to_rgb(const YuvColour& point) {
    const double red = point[0] + point[1] / 0.9;
    const double blue = point[0] + point[2] / 0.7;
    return {red, (point[0] - 0.3 * red - 0.15 * blue) / 0.55, blue};
}

template <typename Stored>
Rgb channels(const Stored& colour) {
    return {static_cast<double>(colour.red), static_cast<double>(colour.green), static_cast<double>(colour.blue)};
}

/// Numbers the cubes of colour space that have `bits` bits a channel, the glowing ones after the plain.
int cube_of(const Texel& texel, int bits) {
    const int dropped = 8 - bits;
    const int glowing = texel.kind == TexelKind::glowing ? 1 : 0;
    return ((glowing << bits | texel.red >> dropped) << bits | texel.green >> dropped) << bits |
           texel.blue >> dropped;
}

struct WeightedColour {
    YuvColour point{};
    double weight = 0;
};

/// The colours in use, plain and then glowing.
std::array<std::vector<WeightedColour>, 2> gather_samples(const std::vector<Picture>& pictures) {
    constexpr int bits = 6;
    constexpr int cubes = 1 << 3 * bits;
    struct Tally {
        Rgb sum;
        int count = 0;
    };
    std::vector<Tally> tallies(2 * cubes);
    for (const Picture& picture : pictures) {
        for (const Texel& texel : picture.values) {
            if (texel.kind == TexelKind::hole) continue;
            Tally& tally = tallies[cube_of(texel, bits)];
            tally.sum = tally.sum + channels(texel);
            ++tally.count;
        }
    }
    std::array<std::vector<WeightedColour>, 2> samples;
    for (int cube = 0; cube < 2 * cubes; ++cube) {
        const Tally& tally = tallies[cube];
        if (tally.count == 0) continue;
        // Weighting by less than the count leaves some colours for small things, such as lamps.
        samples[cube / cubes].push_back({to_point(tally.sum * (1.0 / tally.count)), std::pow(tally.count, 0.7)});
    }
    return samples;
}

struct Cluster {
    std::span<WeightedColour> samples;
    bool glows = false;
    YuvColour mean{};
    int widest_axis = 0;
    /// The weighted squared error along that axis.
    double error = 0;
};

Cluster cluster_of(std::span<WeightedColour> samples, bool glows) {
    Cluster cluster = {samples, glows};
    for (int axis = 0; axis < 3; ++axis) {
        double weight = 0;
        double sum = 0;
        for (const WeightedColour& sample : samples) {
            weight += sample.weight;
            sum += sample.weight * sample.point[axis];
        }
        cluster.mean[axis] = sum / weight;
        double error = 0;
        for (const WeightedColour& sample : samples)
            error += sample.weight * square(sample.point[axis] - cluster.mean[axis]);
        if (error <= cluster.error) continue;
        cluster.error = error;
        cluster.widest_axis = axis;
    }
    return cluster;
}

/// Splits the worst cluster at its mean, over and over, until the table is full.
std::vector<Cluster> split_clusters(std::array<std::vector<WeightedColour>, 2>& samples) {
    constexpr std::size_t room = std::tuple_size_v<ColourTable> - reserved_colours;
    std::vector<Cluster> clusters;
    if (!samples[0].empty()) clusters.push_back(cluster_of(samples[0], false));
    if (!samples[1].empty()) clusters.push_back(cluster_of(samples[1], true));
    while (!clusters.empty() && clusters.size() < room) {
        Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                           [](const Cluster& a, const Cluster& b) { return a.error < b.error; });
        // An error this small is only rounding: every cluster is one colour.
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

int nearest(const std::vector<Cluster>& clusters, const YuvColour& point, bool glows) {
    int best = 0;
    double least = 1e9;
    for (int n = 0; n < std::ssize(clusters); ++n) {
        const YuvColour& mean = clusters[n].mean;
        const double error = square(mean[0] - point[0]) + square(mean[1] - point[1]) + square(mean[2] - point[2]);
        if (error >= least || clusters[n].glows != glows) continue;
        least = error;
        best = n;
    }
    return best;
}

/// One round of k-means.
void settle(std::vector<Cluster>& clusters, const std::array<std::vector<WeightedColour>, 2>& samples) {
    std::vector<WeightedColour> totals(clusters.size());
    for (int kind = 0; kind < 2; ++kind) {
        for (const WeightedColour& sample : samples[kind]) {
            WeightedColour& total = totals[nearest(clusters, sample.point, kind == 1)];
            total.weight += sample.weight;
            for (int axis = 0; axis < 3; ++axis) total.point[axis] += sample.point[axis] * sample.weight;
        }
    }
    for (std::size_t n = 0; n < clusters.size(); ++n) {
        if (totals[n].weight == 0) continue;
        for (int axis = 0; axis < 3; ++axis) clusters[n].mean[axis] = totals[n].point[axis] / totals[n].weight;
    }
}

class Ditherer {
public:
    Ditherer(const std::vector<Cluster>& clusters, const ColourTable& colours)
        : clusters_(clusters), colours_(colours) {}

    /// Error diffusion, along alternate rows in alternate directions.
    Bitmap dither(const Picture& picture) {
        // Passing on only part of the error keeps flat faces from crawling with specks.
        constexpr double passed_on = 0.8;
        Bitmap bitmap = {picture.width, picture.height, false, std::vector<std::uint8_t>(picture.size())};
        std::vector<Rgb> owed(picture.width);
        for (int y = 0; y < picture.height; ++y) {
            std::vector<Rgb> owed_below(picture.width);
            const int step = y % 2 == 0 ? 1 : -1;
            Rgb carried;
            for (int n = 0; n < picture.width; ++n) {
                const int x = step > 0 ? n : picture.width - 1 - n;
                const Texel& texel = picture[y * picture.width + x];
                if (texel.kind == TexelKind::hole) {
                    bitmap.transparent = true;
                    continue;
                }
                const Rgb wanted = channels(texel) + owed[x] + carried;
                const std::uint8_t value = value_for(to_texel(wanted * (1 / 255.0), texel.kind));
                bitmap.pixels[y * picture.width + x] = value;
                const Rgb error = (wanted + channels(colours_[value]) * -1) * passed_on;
                carried = error * 0.5;
                owed_below[x] = error * 0.25;
                Rgb& behind = owed_below[wrap(x - step, picture.width)];
                behind = behind + error * 0.25;
            }
            owed = std::move(owed_below);
        }
        return bitmap;
    }

private:
    static constexpr int bits = 7;

    std::uint8_t value_for(const Texel& texel) {
        std::uint8_t& value = known_[cube_of(texel, bits)];
        if (value == 0) {
            const int cluster = nearest(clusters_, to_point(channels(texel)), texel.kind == TexelKind::glowing);
            value = static_cast<std::uint8_t>(reserved_colours + cluster);
        }
        return value;
    }

    const std::vector<Cluster>& clusters_;
    const ColourTable& colours_;
    /// The pixel value for each cube of colour space, or 0 until it is needed.
    std::vector<std::uint8_t> known_ = std::vector<std::uint8_t>(2 << 3 * bits);
};

}  // namespace

Quantised quantise(const std::vector<Picture>& pictures) {
    std::array<std::vector<WeightedColour>, 2> samples = gather_samples(pictures);
    std::vector<Cluster> clusters = split_clusters(samples);
    for (int round = 0; round < 3; ++round) settle(clusters, samples);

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
