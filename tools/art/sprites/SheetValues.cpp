#include "art/sprites/SheetValues.h"

#include <fmt/core.h>

#include <algorithm>

#include "Core/Text.h"

namespace talus::art::sprites {

Vec3 to_vec(const Statement& line, std::string_view text, int fewest, int most) {
    const int count = static_cast<int>(std::ranges::count(text, ',')) + 1;
    std::optional<std::vector<double>> numbers = parse_numbers(text, std::clamp(count, fewest, most));
    const auto is_far = [](double number) { return std::abs(number) > max_coordinate; };
    if (!numbers || std::any_of(numbers->begin(), numbers->end(), is_far)) {
        line.fail(fmt::format("`{}` does not fit here", excerpt(text)),
                  fmt::format("Write {}{} numbers of at most {}, with commas between them.",
                              fewest < most ? "up to " : "", most, max_coordinate));
    }
    numbers->resize(3);
    return {(*numbers)[0], (*numbers)[1], (*numbers)[2]};
}

Vec3 to_sizes(const Statement& line, std::string_view text, int count) {
    constexpr double least = 0.01;
    if (text.find(',') == std::string_view::npos) return Vec3(line.to_number(text, least, max_coordinate));
    const Vec3 sizes = to_vec(line, text, count, count);
    if (std::min({sizes.x, sizes.y, count == 3 ? sizes.z : least}) < least)
        line.fail(fmt::format("the size `{}` is too small", excerpt(text)), "Make each number 0.01 or more.");
    return sizes;
}

Vec3 take_vec(Statement& line, std::string_view name, int fewest) {
    const auto text = line.take_setting(name);
    return text ? to_vec(line, *text, fewest) : Vec3{};
}

void fail_unknown_name(const Statement& line, std::string_view kind, std::string_view name,
                       const std::vector<std::string_view>& known) {
    line.fail(fmt::format("there is no {} called `{}`", kind, excerpt(name)),
              known.empty() ? "Define it above this line."
                            : fmt::format("Did you mean `{}`?", excerpt(closest_name(name, known))));
}

BoneName to_bone_name(std::string_view text) {
    const std::string prefix = lower_case(text.substr(0, 2));
    if (prefix == "l.") return {std::string(text.substr(2)), BodySide::left};
    if (prefix == "r.") return {std::string(text.substr(2)), BodySide::right};
    return {std::string(text)};
}

}  // namespace talus::art::sprites
