#include "GameWorld/Views/Hands.h"

namespace talus {

std::vector<Figure> figures_of(const World&) {
    return {};
}
std::vector<HandFigure> hands_of(const World&, Index) {
    return {};
}
WeaponStatus weapon_status_of(const World&, Index) {
    return {};
}
Fixed own_light_of(const World&, Index) {
    return fixed_one / 2;
}
std::vector<Spot> arc_of_shot(const World&, Index) {
    return {};
}

}  // namespace talus
