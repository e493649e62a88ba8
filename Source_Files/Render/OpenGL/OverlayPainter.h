#pragma once

#include "Render/OpenGL/Legacy.h"
