#include "Files/ShapeLibrary.h"

namespace talus {

ShapeLibrary::ShapeLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins)
    : own_(std::move(own)), open_stand_ins_(std::move(open_stand_ins)) {}

Sequences ShapeLibrary::sequences() {
    Sequences all;
    for (int number = 0; number < collection_count; ++number) {
        if (own_) all[number] = own_->sequences(number);
        if (all[number].empty()) all[number] = stand_ins().sequences(number);
    }
    return all;
}

const ShapesFile& ShapeLibrary::stand_ins() {
    if (!stand_ins_) stand_ins_.emplace(open_stand_ins_());
    return *stand_ins_;
}

}  // namespace talus
