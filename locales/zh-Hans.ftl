## The frame around a lesson

lessons = 课程
finished = { $title }，已学完
step-count = 第 { $number } / { $steps } 步
back = ← 后退
next = 继续 →
next-lesson = 下一课 →
to-the-sandbox = 前往沙盒 →
your-own = 自己动手
sandbox = 沙盒
unsaved = { $name }（未保存）
divider = 画面的下边缘
reset = 重置
undo-last = 撤销上一次修改
close = 关闭
dismiss = 好的
comma = 、
scroll = 用方向键滚动
copy-link = 复制链接
copied = 已复制 ✓
read-as-page = 整页阅读
open-course = 在课程中打开
present = 演示
stop-presenting = 结束演示
preferences = 语言和缩放
zoom = 缩放
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 恢复为 100%
no-translation = 无法下载该语言。{ $cause }
course-broken = 课程的文件有错误。这里显示的是上一个可用的版本。
not-watched = 保存时不会重新加载课程：{ $cause }

## Keys

keys = 按键
key-cull-face = 开启或关闭 CULL_FACE
key-depth-test = 开启或关闭 DEPTH_TEST
key-next = 下一步
key-back = 上一步
key-reset = 重置这一步
key-panel = 显示矩阵或推导
key-present = 开始或结束演示模式
key-zoom = 放大、缩小，或恢复为 100%
key-camera = 移动相机（限有相机的课）
key-arrows = 同上，或微调获得焦点的滑块
key-focus = 把焦点移到下一个控件
key-undo = 撤销上一次修改；加按 Shift 则重做
key-paste = 打开粘贴的链接或草图
key-list = 显示或隐藏本列表

## The picture

picture = 画面
camera-at = 相机位于 ({ $x }, { $y }, { $z })
pick-a-point = 点击一个角来跟踪它
mark-target = 目标点
mark-ring = P 的绘制
triangle-edge-on = 恰好侧对着你：没有面积，也就没有像素
triangle-verdict =
    { $winding ->
        [ccw] 逆时针
       *[cw] 顺时针
    } · { $side ->
        [front] 正面
       *[back] 背面
    } · { $culled ->
        [true] 已剔除
       *[false] 已绘制
    }
object-p = P
object-ball = 球
object-ground = 地面
object-quad = 四边形
object-globe = 球
pick-a-pixel = 点击一个像素，看看它的颜色从何而来
pixel-history = 像素 ({ $x }, { $y })：查看历史 ›
stopped-after = 停在调用 { $call } 之后 · 运行到底
calls-edited = 你修改过这一步的调用
view-menu = 查看
badge = 诊断
badge-with-cause = { $cause } · 诊断
legend-depth = 深度：暗处为 { $near }，亮处为 { $far }
legend-facing = 蓝色是 GL 认定的正面，橙色条纹是背面
legend-overdraw = 覆盖像素的三角形越多，就越亮
variant-switches =
    { $cull_face ->
        [true] { $depth_test ->
            [true] 都开
           *[false] 只开剔除
        }
       *[false] { $depth_test ->
            [true] 只开深度测试
           *[false] 都不开
        }
    }
variant-yours = 你的
variant-target = 目标
variant-orthographic = 正交
variant-perspective = 透视
vertex-number = 顶点 { $number }
point-and-vertex = 点 { $point }，顶点 { $number }
outside-view = 场景的外部视角。拖动可环绕观察，双击可重新取景
mark-eye = 视点
drag-camera = 相机，可拖动
drag-target = 目标点，可拖动
outside-space = 外部视角所用的空间
go-to-space = 显示空间：{ $name }
space-model = 模型
space-world = 世界
space-view = 视图
space-clip = 裁剪
space-ndc = NDC

face-front = 绿色的前表面
face-back = 红色的后表面
face-left = 金色的左壁
face-top = 紫色的顶面
face-right = 蓝色的右壁
face-loop-underside = 环部橙色的底面
face-stem-side = 竖笔粉色的侧面
face-foot = 青色的底面
face-hole-left = 孔内黄色的左壁
face-hole-top = 孔内蓝紫色的顶壁
face-hole-right = 孔内棕色的右壁
face-hole-bottom = 孔内浅蓝色的底壁

## The book

figure =
    一幅{ $perspective ->
        [true] 透视
       *[false] 正交
    }投影的画面，场景中有：{ $objects }。剔除已{ $cull_face ->
        [true] 开启
       *[false] 关闭
    }，深度测试已{ $depth_test ->
        [true] 开启
       *[false] 关闭
    }。{ $any ->
        [true] 字母上能看到的部分有：{ $faces }。
       *[false] { "" }
    }
figure-p = 字母 P
figure-ball = 一个蓝色的球
figure-quad = 一个四角颜色各不相同的正方形
figure-globe = 一个带明暗的棋盘格球
figure-ground = 灰色的地面
figure-sketch = 步骤“{ $title }”画出的画面。
open-live = 动手试试
derivation-numbers = 这些数值取自“{ $step }”这一步，画面尺寸为 { $width } × { $height }。
page-description = 一门交互式课程，讲解 3D 图形如何工作：从顶点到像素。
page-as-page = 以普通网页阅读这一步，屏幕阅读器也能使用
page-loading = 正在启动交互课程
page-no-webgl2 = 这个浏览器无法用 WebGL2 绘图，而交互课程需要它。请尝试开启硬件加速，或换一个浏览器。
page-no-gpu = 浏览器收回了这个页面的 GPU。你做的内容已保留，GPU 一恢复，课程就会继续。如果没有继续，请刷新。
page-no-wasm = 这个浏览器无法运行课程的 WebAssembly。请换用较新的版本。
page-no-download = 无法下载课程。请检查网络连接，然后刷新。
page-crashed = 课程因自身的故障而停止了。刷新即可从这一步继续。
page-instead = 在书中阅读这一步
page-no-script = 交互课程需要 JavaScript，但它已被关闭。
page-in-the-book = 在书中阅读：
page-contents = 目录

## Why the picture is blank

blank = 什么也看不到
blank-puzzle = 而且 GL 没有报错。你能找出原因吗？
waiting = 尚未绘制
waiting-unproven = 还没有见到这些调用在这里完成过绘制，而太慢的调用会让应用卡住。你可以先查看和修改它们。
waiting-slow = 小规模的试运行表明，这些调用会让应用卡住很久。把宽度和高度调小会快一些。
waiting-panel = 这些调用绘制之后，这里才有内容可显示。
draw-anyway = 绘制
device-too-large = { $width }x{ $height } 的画面超过了这个 GPU 每边 { $most } 像素的上限。
device-failed = 显卡驱动出错：{ $cause }
blank-depth-zero = 长方体的深度为 0。矩阵要除以它，所以 z 不再是一个数。
blank-fov-zero = 视场角为 { $fov }° 时，其半角的正切为 0。矩阵要除以它，所以 x 和 y 都成了无穷大或 NaN。
blank-fov-flat = 视场角为 { $fov }° 时，视锥体无限宽。f 为 0，所有顶点都落在中心。
blank-near-is-far = 近平面和远平面都在 { $near } 处，中间没有空间。矩阵要除以 near − far，而它等于 0。
blank-near-zero = 近平面在 0 处时，每个顶点的深度算出来都是 1。深度缓冲区清除后也是 1，而 1 并不小于 1。
blank-on-target = 相机与目标点重合，没有方向可看。把“位置 − 目标点”归一化，就成了 0 除以 0。
blank-up-zero = 上方向是 (0, 0, 0)，不指向任何方向。把“上方向 × k”归一化，就成了 0 除以 0。
blank-up-along-view = 上方向与视线共线，无法确定哪边是右。把“上方向 × k”归一化，就成了 0 除以 0。
blank-scale-zero = 不止一个轴的缩放为 0，模型被压成了一条线或一个点，所有三角形都没有面积。

## Findings

cause-shader-error = 着色器有错
cause-stale-pointer = 指针未更新
cause-attribute-disabled = 数组未启用
cause-attribute-layout = 指针与数据不符
cause-gl-error = 调用被拒绝
cause-not-finite = 不是有效的数
cause-transposed-matrix = 矩阵被转置
cause-behind-camera = 在相机背后
cause-outside-frustum = 在视野之外
cause-degenerate = 没有面积
cause-all-culled = 全部被剔除
cause-nothing-drawn = 什么也没画
cause-draw-order = 远处盖住近处
cause-inside-out = 里外颠倒
cause-z-fighting = 深度冲突
cause-depth-rejected = 未通过深度测试
cause-uniform-unset = uniform 尚未设置
cause-discarded = 全部被丢弃
cause-alpha = alpha 为 0
cause-same-colour = 与背景同色
cause-unexplained = 画面空白，原因不明
cause-matrix-unset = 矩阵尚未设置
cause-no-positive-w = 没有大于 0 的 w
suspected = { $message }（现有迹象只说明错误可能在这里。）
draw-of-p = P 的绘制
draw-of-ball = 球的绘制
draw-of-ground = 地面的绘制
draw-of-quad = 四边形的绘制
draw-of-globe = 球的绘制
draw-of = { $name } 的绘制
draw-at = 调用 { $call } 处的绘制
count-triangles = { $count } 个三角形
count-lines = { $count } 条线段
count-points = { $count } 个点
finding-link = 程序链接失败，无法用它绘制。{ $log }
finding-compile =
    { $vertex ->
        [true] 顶点
       *[false] 片元
    }着色器编译失败，无法用它绘制。{ $log }
finding-compile-line =
    { $vertex ->
        [true] 顶点
       *[false] 片元
    }着色器编译失败。第 { $line } 行是“{ $text }”，编译器报告：{ $log }
finding-gl-error = 调用 { $call }（{ $function }）引发了 { $error }，没有生效。{ $rule } { $remedy }
finding-pointer-replaced = { $draw }中，{ $input } 读取的是 { $reads }。它原先指向 { $lost } 的指针还没有被任何绘制用到，就被调用 { $call } 替换了。
finding-bound-not-pointed = 调用 { $call } 绑定了 { $bound }，但 { $input } 读取的仍是 { $reads }（见“{ $draw }”）。绑定缓冲区不会改变指针，只有 vertexAttribPointer 才会。
finding-not-enabled = { $draw }中，{ $input } 有指向 { $buffer } 的指针，但槽位 { $index } 的数组未启用，所以每个顶点得到的都是同一个常量。
finding-other-vao = { $draw }中，所有数组都未启用，所以每个顶点的 { $input } 都相同。它的数组是在顶点数组对象 { $array } 中设置的，而当前绑定的并不是这一个。
finding-wrong-slot = { $draw }中，{ $input } 读取槽位 { $index }，而该槽位的数组未启用。{ $buffer } 被送到了槽位 { $other }，程序却不读取那个槽位。
finding-never-pointed = { $draw }中，{ $input } 读取槽位 { $index }，而该槽位的数组未启用。{ $buffer } 已填入数据，却没有指针指向它。
finding-layout = { $draw }中，{ $input } 与 { $buffer } 里的数据不符。{ $evidence }
layout-short-stride = 它的步长是 { $stride } 字节，而一个值要占 { $takes } 字节，所以相邻顶点互相重叠。步长按字节计，不按分量计。
layout-wrong-type = 它按 { $kind } 读取，而缓冲区的数据来自 { $array }。
layout-overlap = 它和 { $other } 都读取了字节 { $byte }，可见分量数、类型、步长或偏移量有误。
layout-nonsense = 它读到了浮点数 { $value }，看起来像是其他数据的字节。
layout-uneven = 缓冲区用 { $length } 字节存放 { $count } 个顶点，即每个 { $share } 字节，而指针的步长是 { $stride }。
layout-not-normalised = 它的字节值最大达到 { $most }，又没有归一化，所以各个颜色都超过了 1。
finding-uniform-not-finite = { $name } 含有 { $value }。{ $draw }共有 { $of }，其中因它而失效的数量为 { $count }。这通常源于除以 0：lookAt 的上方向与视线共线，或 near 等于 far；也可能是数值超出了浮点数的范围。
finding-not-finite = { $draw }共有 { $of }，其中位置含有 NaN 或无穷大的数量为 { $count }。
finding-transposed = { $name } 的最后一行是 ({ $row })，平移、旋转和投影无论怎样组合都得不到这样的一行，而它的转置却是这类矩阵。所以它多半是逐行写入的，而 GL 是逐列读取的。
finding-matrix-unset = { $draw }中，{ $name } 自程序链接以来还没有设置过。它的元素全为 0，所以每个顶点都有 w = 0。
finding-behind =
    这 { $count ->
       *[other] { $all }
    }完全在相机背后：最近的顶点位于 z = { $z }，而视线沿 −z 方向。
finding-no-positive-w =
    这 { $count ->
       *[other] { $all }
    }都被裁剪掉了，因为没有一个顶点的 w 大于 0：最大的是 { $w }。在透视投影中，w 是在视点前方的距离，所以相机背后的物体都会这样。
finding-outside =
    这 { $count ->
       *[other] { $all }
    }全部{ $place }。
finding-partly-behind =
    这 { $count ->
       *[other] { $all }
    }有一部分在视点背后，其余部分{ $place }。
outside-depth = 在长方体之外，它只容纳 −{ $half } 到 { $half } 之间的 z
outside-near-at = 比位于 { $near } 处的近平面还近
outside-far-at = 比位于 { $far } 处的远平面还远
outside-negative = 被裁剪掉了，因为 near 是 { $near }，far 是 { $far }。在透视投影中，两者都是距离，必须大于 0
outside-near = 比近平面还近：除以 w 后，z 最大只有 { $nearest }，而它必须大于 −1
outside-far = 比远平面还远：除以 w 后，z 最小也有 { $nearest }，而它必须小于 1
outside-left = 在左边界之外：除以 w 后，x 最大只有 { $nearest }，而它必须大于 −1
outside-right = 在右边界之外：除以 w 后，x 最小也有 { $nearest }，而它必须小于 1
outside-bottom = 在下边界之外：除以 w 后，y 最大只有 { $nearest }，而它必须大于 −1
outside-top = 在上边界之外：除以 w 后，y 最小也有 { $nearest }，而它必须小于 1
outside-around = 在视野之外，各自越过了某条边界
finding-off-canvas = 视口位于 ({ $x }, { $y })，尺寸为 { $width } × { $height }，所以画出的内容落在了 { $across } × { $up } 的画布之外。
finding-no-viewport = 视口的宽度或高度为 0，没有像素可画。
finding-degenerate =
    { $lines ->
        [true] 视野内的线段都没有长度：每条线段的两端都重合。
       *[false] 视野内的三角形都没有面积：每个三角形的顶点都重合或共线。
    }
finding-too-small = 剩下的部分太小或太细，盖不住任何像素的中心。它的总面积是 { $area } 像素。
finding-all-culled =
    视野内共有 { $count } 个三角形，环绕方向为{ $ccw ->
        [true] 逆时针
       *[false] 顺时针
    }。frontFace 为 { $front }、cullFace 为 { $side } 时，CULL_FACE 会剔除所有这样的三角形。
finding-no-draw = 这些调用中没有 drawArrays，也没有 drawElements。
finding-too-few-vertices = 这次绘制的顶点太少，构不成任何图形。
finding-discarded = RASTERIZER_DISCARD 已开启，所以什么也到不了像素上。
finding-cleared-after = 最后一次绘制之后又清除了颜色，把画面抹掉了。
finding-draw-order =
    在约 { $pixels } 个像素上，远处的表面盖住了近处的。{ $why ->
        [off] DEPTH_TEST 已关闭
        [always] depthFunc 为 { $func }
       *[unwritten] depthMask 已关闭
    }，所以最后画的胜出。
finding-inside-out =
    { $draw }所用的网格是封闭的，却只显示出远侧的面。{ $why ->
        [depth] 深度测试保留的是较远的表面。
        [side] cullFace 为 FRONT，剔除了近侧的面。
        [mirror] 它的矩阵含有镜像，使环绕方向反转，于是近侧的面被剔除了。
       *[winding] 它近侧的面没有按 frontFace 所要求的 { $front } 方向环绕，于是被剔除了。
    }
finding-z-crowded = 在约 { $pixels } 个像素上，两个表面的深度相同，胜负取决于舍入。深度值共有 16,777,216 个，所有可见内容却只用到 { $depth } 附近的 { $levels } 个。近平面离视点太近了。
finding-z-squeezed = 在约 { $pixels } 个像素上，两个分开的表面得到的深度都是 { $depth }，深度测试分不出谁在前面。投影没有给它们留下深度差，far 为 0 时就会这样。
finding-z-coplanar = 在约 { $pixels } 个像素上，“{ $one }”的一个表面和“{ $other }”的一个表面深度都是 { $depth }，深度测试分不出谁在前面。请把其中一个稍微移开。
finding-z-doubled = 在约 { $pixels } 个像素上，“{ $one }”有两个表面的深度都是 { $depth }，深度测试分不出谁在前面。可能是它们位于同一平面，也可能是矩阵没有给它们留下深度差。
finding-z-flattened = 缩放为 0 把模型压扁了，它的各个面都位于同一平面。在约 { $pixels } 个像素上，深度测试分不出谁在前面。
finding-depth-left-over = 在 { $pixels } 个像素上，所有片元都未通过深度测试，前面却没有任何遮挡。颜色清除了，深度却没有，所以之前某次绘制的深度还留在那里。
finding-depth-at-far = 在 { $pixels } 个像素上，所有片元的深度都是 { $depth }，与清除值 1 做 { $func } 比较时都未通过。近平面在 0 处或非常接近 0 时就会这样。
finding-depth-in-pieces = 画面缺了约 { $pixels } 个像素。所有深度都几乎等于 1，所以哪些片元被裁剪、哪些与清除值 1 比较时通不过，都取决于舍入。近平面就在视点上，或离视点实在太近。
finding-depth-by-rounding = 在约 { $pixels } 个像素上，远处的表面盖住了近处的。所有深度都几乎等于 1，所以胜负取决于舍入。近平面就在视点上，或离视点实在太近。
finding-depth-reversed = 在约 { $pixels } 个像素上，远处的表面盖住了近处的。这个投影让越远的东西深度越小，near 和 far 对调时就会这样。
finding-uniform-unset = { $draw }中，{ $name } 自程序链接以来还没有设置过，所以它是 0，没有像素得到颜色。设置它之后，像素就有颜色了。
finding-all-discarded = 片元着色器丢弃了“{ $draw }”的所有片元，所以没有写入任何像素。
finding-alpha = { $draw }写入的每个像素的 alpha 都是 0，所以透出了后面的页面。
finding-same-colour = { $draw }中，每个可见像素的颜色都与清除画面所用的颜色相同。
finding-unexplained = 画面上只有背景。没有调用被拒绝，也没有发现 clipspace 已知的任何原因。“像素”和“顶点”面板会显示每个三角形走到了哪一步。
finding-depth-compared = 在 { $pixels } 个像素上，所有片元都未通过深度测试，前面却没有任何遮挡。像 { $depth } 这样的深度，与清除值 { $cleared } 做 { $func } 比较是通不过的。
fix-set = 设置 { $setting }。
fix-replace = 把调用 { $call } 改为 { $code }。
fix-insert = 在调用 { $call } 之前加上 { $code }。
fix-remove = 去掉调用 { $call }。
why-held-back = 这一步是道谜题。先自己试试，再看答案。
why-tell-me = 告诉我
why-healthy = 未发现问题
why-sliced = 场景有一部分比近平面还近，或比远平面还远，被裁剪掉了。
why-shader-not-in-use = “着色器”面板中的代码没有被使用。画面和这里所说的一切，都来自上一个能用的版本。
why-approximate = 着色器会丢弃片元或写入深度，或者绘制的是点。最后两个计数没有考虑这一点。
why-healthy-detail = 没有调用被拒绝，画面上也有内容。它的位置、环绕方向、深度和颜色，都没有出现 clipspace 已知的问题。至于是不是你想要的效果，只有你能判断。
why-fix = 已试过，此法有效：{ $fix }
why-apply = 修复
why-undo = 撤销修复
why-call = 查看调用 { $call }
why-lesson = 课程：{ $title }
fate-submitted = 已提交
fate-not_finite = 非有限值
fate-clipped = 视野之外
fate-degenerate = 无面积
fate-culled = 被剔除
fate-hidden = 被遮挡
fate-visible = 可见

## A vertex, a pixel, and the depth plot

vertex = 顶点
vertex-hint = 或在任一视角中点击一个角
vertex-constant = 常量
vertex-shader = 着色器
vertex-pixel = 像素、深度
vertex-rejected = 这次绘制被拒绝了，所以顶点着色器没有运行。
vertex-not-drawn = 这次绘制没有用到这个顶点。
vertex-inside = 它在可视范围之内。点击由矩阵算出的数，可查看行与列相乘的过程。
vertex-outside =
    它在可视范围之外，越过了{ $plane ->
        [left] 左
        [right] 右
        [bottom] 下
        [top] 上
        [near] 近
       *[far] 远
    }平面。
vertex-behind = w 不是正数，所以 GPU 在做除法之前就会把它裁剪掉。在透视投影中，这是视点背后的点。
vertex-not-finite = 它的位置不是有效的数，所以它所在的三角形都被丢弃了。
pixel-hint = 或点击画面
pixel-empty = 没有三角形覆盖这个像素。
pixel-approximate = 有着色器会丢弃片元、写入深度或绘制点，所以这些结论只是近似的。
pixel-skipped = 更早的 { $skipped } 个三角形未列出。
pixel-triangle = { $draw } 三角形 { $triangle }
outline-triangle = 标出三角形 { $triangle } 的轮廓
verdict-culled =
    被剔除：它{ $front ->
        [true] 朝向你
       *[false] 背向你
    }。
verdict-clipped =
    被裁剪：它在此处{ $near ->
        [true] 比近平面还近
       *[false] 比远平面还远
    }。
verdict-failed-depth = 未通过深度测试：与 { $stored } 相比，不满足 { $func }。
verdict-overwritten =
    { $tested ->
        [true] 与 { $stored } 比较后通过
       *[false] 未经深度测试就画上了
    }，但后来被覆盖。
verdict-visible =
    { $tested ->
        [true] 可见：与 { $stored } 相比，满足 { $func }。
       *[false] 可见：它是最后画的。
    }
verdict-rounding =
    { $outcome ->
        [visible] 可见
        [overwritten] 后来被覆盖
       *[failed-depth] 未通过深度测试
    }：它和 { $stored } 太接近，结果由 GPU 的舍入决定。
plot-depth = 深度
plot-distance = 距离 { $number }
plot-levels = { $name }：{ $from } 到 { $to }；不同的值：{ $levels } 个
plot-clipped = { $name }：完全不在近平面与远平面之间

## Calls, state and bytes

undo = 撤销
redo = 重做
add-call = 添加
find-call = 查找调用
step-back = 后退一个调用
step-on = 前进一个调用
scrub-calls = 已执行的调用
scrub-primitives = 这次绘制的进度
primitives-done =
    { $kind ->
        [points] 点
        [lines] 线段
       *[other] 三角形
    }：{ $done } / { $total }
call-is-on = 启用调用 { $position }
choose-a-call = 选中一个调用即可修改其参数，也可以用箭头单步执行。调用旁的复选框可以停用它。
move-up = 上移这个调用
move-down = 下移这个调用
remove-call = 删除这个调用
link-failed-here = 这次链接失败了。{ $log }
data-is-long = 共 { $bytes } 字节：请在“字节”面板中编辑。
argument-unread = 这段内容无法读取，所以调用保留上一次能读取的内容（{ $cause }）。
argument-not-a-number = “{ $word }”不是数字，所以调用在那个位置用的是 NaN。
slot = 槽位
state-after = { $call } 之后
state-changed = （已改变）
state-context = 上下文
state-program = 程序 { $name }
state-vao = VAO { $name }
state-default-vao = 默认 VAO
state-query = getVertexAttrib({ $slot }, …)
state-in-use = 程序
state-on = 开
state-off = 关
state-slot = 槽位 { $index }
state-slot-at-next-link = 下次链接后为 { $index }
state-slot-on = 槽位 { $index } 开
state-slot-off = 槽位 { $index } 关
state-no-pointer = 无指针
state-constant = 常量 { $index }
state-link-failed = 链接失败
state-not-linked = 未链接；着色器：{ $shaders }
state-bytes = { $bytes } 字节
state-deleted = 已删除
bytes-none = 没有带顶点输入的绘制可供查看。
bytes-array = 数组
bytes-normalized = 归一化
bytes-constant = 常量
bytes-constant-part = 常量的 { $name }
bytes-buffer = { $name }，{ $bytes } 字节
bytes-key = 灰色：未读取 · 红角：重叠
bytes-no-buffer = 槽位 { $index } 没有指向任何缓冲区。
bytes-receives = { $form } { $input } 收到的值
bytes-slot-holds = 槽位 { $index } 本会给出的值
bytes-row = 顶点 { $vertex }：{ $values }
bytes-past-end = 超出缓冲区末尾
bytes-nothing = 没有缓冲区
bytes-unread = 这次绘制没有读取字节 { $byte }。它是填充或多余的字节：
bytes-disabled = 槽位 { $index } 的数组未启用，所以每个顶点得到的都是常量，不读取任何字节。
bytes-filled-in = 分量数是 { $size }，所以 { $name } 不在缓冲区里。无论槽位的常量是什么，GL 都按 y = 0、z = 0、w = 1 补齐。
bytes-beyond = 顶点 { $vertex } 要到字节 { $end } 处才结束，而缓冲区只有 { $has } 字节。
bytes-starts-at = 顶点 { $vertex } 起始于
bytes-component-is = 它的 { $name } 是
bytes-value = 数值
bytes-byte = 字节 { $byte }
bytes-bits = 第 { $low }–{ $high } 位：

## The sandbox and its files

export = 导出
open-in-sandbox = 在沙盒中打开这些调用
export-sketch = 另存为草图…
open-file = 打开…
save-file = 保存…
new-sketch = 新建
width = 宽度
height = 高度
close-unsaved = 这份草图有尚未保存到文件的修改。
close-anyway = 放弃修改并关闭
link-lacks-edits = 链接包含这一步及其设置，但不包含你对调用的修改。要分享这些修改，请点击“导出”，另存为草图。
no-link-to-a-sketch = 链接装不下草图。请保存后分享文件。
sketch-files = 草图
file-refused = 未能打开 { $name }。{ $cause }
file-not-saved = 无法保存文件：{ $cause }
no-dialog-to-open = 系统没有显示文件对话框。请运行“clipspace 文件名”，或安装 zenity 或 desktop portal。
no-dialog-to-save = 系统没有显示文件对话框，所以文件已保存为 { $path }。
no-such-draw = 没有绘制 { $number }：共有 { $count } 次绘制，从 0 开始编号
no-such-vertex = 顶点 { $vertex } 不在那次绘制中，且超出了其缓冲区的末尾
no-such-pixel = 像素 { $x },{ $y } 在 { $width }x{ $height } 的画面之外
sketch-not-utf8 = 它不是 UTF-8 文本。
sketch-not-json = 它不是草图：{ $cause }。
sketch-format = 它的格式版本是 { $format }，而当前的 clipspace 读取的是版本 { $known }。
sketch-call = 调用 { $position }（第 { $line } 行）：{ $cause }
sketch-not-a-call = 调用应是一个以函数名开头的列表，如 ["enable", "DEPTH_TEST"]。
sketch-argument-count = { $function } 的参数是 ({ $names })，实际传入了 { $given } 个。
sketch-argument = { $function } 的 { $name }：{ $cause }
sketch-unexpected = 应为：{ $expected }；实为：{ $given }。
sketch-hex = 无法读取十六进制数据：{ $cause }。
sketch-element = 元素 { $position } 是 { $given }，{ $key } 无法表示这个值。
limit-file = 草图文件最大为 { $mebibytes } MiB。
limit-calls = 一份草图最多可有 { $most } 个调用。
limit-buffers = 一份草图最多可向缓冲区写入 { $mebibytes } MiB。
limit-vertices = 一份草图最多可绘制 { $most } 个顶点。
limit-picture = 画面的每条边都必须在 1 到 { $most } 像素之间。
limit-links = 一份草图最多可链接 { $most } 次。
limit-shader = 一个着色器最长为 { $most } 字节。

## Panels

panel-matrices = 矩阵
panel-derivation = 推导
panel-vertex = 顶点
panel-pixel = 像素
panel-depth = 深度
panel-calls = 调用
panel-state = 状态
panel-bytes = 字节
panel-shaders = 着色器
panel-why = 诊断
panel-settings = 设置
draw = 绘制
draw-number = 绘制 { $number }
no-draws = 没有可供查看的绘制。
no-matrices = 这次绘制所用的程序没有 4 × 4 矩阵。
cell-given = { $value }，即上传时的值。
memory-order = 内存顺序
memory-order-explained = GL 逐列读取矩阵，所以平移量位于下标 12、13 和 14。
copy = 复制
copy-as = 以 { $notation } 格式复制 { $name }
close-factor = { $name } ‹ 返回 { $parent }
open-factor = 展开 { $name }
follow-point = 点 { $point } { $model } → 裁剪 { $clip } → 像素 { $pixel }
follow-point-behind = 点 { $point } { $model } → 裁剪 { $clip } → w ≤ 0，没有像素
follow-point-clipped = 点 { $point } { $model } → 裁剪 { $clip } → 在视野之外，没有像素
cell-place = { $name }，第 { $row } 行第 { $column } 列 · 内存中为 [{ $index }]
cell-fixed = 恒为 { $value }，与滑块无关。
line-count = 第 { $line } / { $lines } 行
formula-not-in-use = 画面目前没有使用这个公式。这些是假如用它会得到的数值。
numbers-despite-edits = 这些数值来自滑块。你修改过调用，所以画面用的可能是别的数值。
numbers-despite-rejection = 这些数值来自滑块。GL 拒绝了一个调用，所以画面可能没有用到它们。
next-line = 下一行 ↓
previous-line = ↑ 上一行

## Settings

typed-value = { $name }，键入数值
channel-x = { $label } 红
channel-y = { $label } 绿
channel-z = { $label } 蓝
setting-cull_face = CULL_FACE
setting-depth_test = DEPTH_TEST
setting-translate = 平移
setting-rotate = 旋转
setting-scale = 缩放
setting-transform_order = 顺序
setting-projection = 投影
setting-ortho_depth = 正交深度
setting-fov = 视场角
setting-near = 近平面
setting-far = 远平面
setting-camera = 相机
setting-invert_camera = 对相机矩阵求逆
setting-camera_position = 相机
setting-camera_rotate = 相机旋转
setting-camera_target = 目标点
setting-camera_up = 上方向
setting-front_face = frontFace
setting-cull_mode = cullFace
setting-depth_func = depthFunc
setting-quads = 四边形数
setting-quad_order = 四边形顺序
setting-strips = 球条带数
setting-object_order = 物体顺序
setting-vao = 每个物体一个 VAO
setting-repoint = 每次绘制前重设指针
setting-disable_color = 没有数组时禁用 a_color
setting-point = 点
setting-triangle = 三角形
setting-color_array = 启用 a_color 数组
setting-color_constant = 常量
setting-color_slot = 颜色送往槽位
setting-color_binding = a_color 槽位
setting-enable_first = 先启用，再设指针
setting-unbind = 随后解绑缓冲区
setting-position_size = 位置分量数
setting-position_type = 位置类型
setting-position_stride = 位置步长
setting-position_offset = 位置偏移量
setting-color_size = 颜色分量数
setting-color_type = 颜色类型
setting-color_normalized = 颜色归一化
setting-color_stride = 颜色步长
setting-color_offset = 颜色偏移量
setting-integer_pointer = vertexAttribIPointer
setting-integer_input = a_color 为 uvec3
setting-normal_type = 法线
setting-uv_type = uv
setting-normal_slip = 法线错位
setting-uv_slip = uv 错位
setting-view_mode = 显示
setting-bind_vao = 绑定 VAO
setting-clear_depth = 清除深度
setting-sketch = 草图
setting-given_for = 你的矩阵替换
setting-given = 你的矩阵
setting-compare = 并排对比
setting-magnifier = 放大镜
setting-outside = 外部视角
setting-space = 空间
choice-color_binding-bound = 绑定到 1
choice-color_binding-layout = layout(location = 5)
choice-color_binding-unlinked = 链接后才绑定到 5
choice-color_binding-relinked = 绑定到 5，再重新链接
choice-color_binding-late = 设置 uniform 后重新链接
choice-normal_type-byte = 4 × BYTE
choice-normal_type-packed = INT_2_10_10_10_REV
choice-normal_type-short = 4 × SHORT
choice-normal_type-half = 4 × HALF_FLOAT
choice-normal_type-float = 3 × FLOAT
choice-uv_type-byte = 2 × UNSIGNED_BYTE
choice-uv_type-short = 2 × UNSIGNED_SHORT
choice-uv_type-half = 2 × HALF_FLOAT
choice-uv_type-float = 2 × FLOAT
choice-view_mode-color = 画面
choice-view_mode-depth = 深度缓冲区
choice-view_mode-wireframe = 线框
choice-view_mode-facing = 正面与背面
choice-view_mode-overdraw = 过度绘制
choice-compare-none = 关
choice-compare-switches = 两个开关
choice-compare-projections = 两种投影
choice-compare-target = 练习的目标
choice-transform_order-trs = T · R · S
choice-transform_order-rts = R · T · S
choice-transform_order-tsr = T · S · R
choice-projection-pixels = 像素
choice-projection-box = 长方体
choice-projection-perspective = 透视
choice-camera-none = 无
choice-camera-placed = 摆放
choice-camera-look-at = lookAt
choice-front_face-ccw = CCW
choice-front_face-cw = CW
choice-cull_mode-back = BACK
choice-cull_mode-front = FRONT
choice-depth_func-never = NEVER
choice-depth_func-less = LESS
choice-depth_func-equal = EQUAL
choice-depth_func-lequal = LEQUAL
choice-depth_func-greater = GREATER
choice-depth_func-notequal = NOTEQUAL
choice-depth_func-gequal = GEQUAL
choice-depth_func-always = ALWAYS
choice-quad_order-listed = 原顺序
choice-quad_order-sorted = 已排序
choice-object_order-listed = P 最先
choice-object_order-reversed = P 最后

## Input that could not be used

unknown-lesson = 没有名为“{ $name }”的课。
unknown-step = 这一课没有名为“{ $name }”的步骤。
unknown-setting = 没有名为“{ $name }”的设置。
unknown-value = 没有名为“{ $name }”的实时值。
unknown-matrix = 这一步没有名为“{ $name }”的矩阵。
unknown-call = 草图不能包含对“{ $name }”的调用。
unknown-constant = 草图可用的常量中没有“{ $name }”。
unknown-object = 没有哪个调用创建过名为“{ $name }”的这类对象。
unknown-answer = 这道练习没有名为“{ $name }”的答案。
unknown-element = 数据的类型不能是“{ $name }”。
unknown-key = 这里没有名为“{ $name }”的键。
unknown-word = 这里不能使用“{ $name }”。
unknown-file = 没有名为“{ $name }”的文件。
unknown-language = 没有“{ $name }”这种语言。可选的有 en、zh-Hant、zh-Hans 和 vi。
unknown-nearest = 最接近的是“{ $nearest }”。
setting-no-equals = “{ $text }”缺少值。请写成 KEY=VALUE。
setting-bad-value = { $key } 不能是“{ $text }”，应为：{ $expected }。
expects-switch = true 或 false
expects-choice = { $words } 之一
expects-count = 0 到 { $most } 的整数
expects-whole = 整数
expects-float = 数值，或 "NaN"、"Infinity"、"-Infinity"
expects-name = 带引号的名称
expects-source = 带引号的着色器源代码
expects-list = 数值列表
expects-constant = 带引号的常量名，如 "TRIANGLES"
expects-data = 字节数，或形如 { "{" }"f32": [1, 2]{ "}" } 或 { "{" }"hex": "0000803f"{ "}" } 的数据
expects-hex = 带引号的十六进制数字
expects-number = 有限的数值
expects-matrix = 16 个有限的数值，逐列给出
expects-vector = 三个有限的数值，写法如 1,2,3
link-partly-ignored = 该链接有一部分无法使用，已转到最接近的位置。
paste-not-a-link = 你粘贴的既不是草图，也不是某一步的链接。链接形如：#look-at/tilt?fov=60
link-too-long = 链接最长为 { $most } 字节。

## Storage

not-stored = 你的进度和修改目前无法保存：{ $cause }
no-home = 这个系统没有指定主目录。
stored-newer = { $name } 由较新版本的 clipspace 写入，因此保持原样，不会再更新。
stored-set-aside = 无法读取 { $name }（{ $cause }），本次启动不使用它。原内容已保留为 { $place }。
stored-unreadable = 无法读取较早版本的 clipspace 保存的 { $name }（{ $cause }）。它仍保持原样。
changed-elsewhere = “{ $name }”在另一个窗口中被修改了，现在显示的是修改后的内容。在“{ $name }”中撤销即可恢复原样。
sketch-forked = 另一个窗口在“{ $name }”的位置保存了一份不同的草图。现在两份都在沙盒中。

## Work that is set aside

shelf = 已搁置
shelf-entry = 已搁置（{ $count }）
shelf-look = 查看
shelf-explained = 这些内容会一直保留，直到你放回或丢弃它们。
shelf-empty = 目前没有搁置的内容。
aside-notice = 你在“{ $step }”中做的一个版本已被搁置。{ $why }
aside-window = 另一个窗口同时修改了这一步。
aside-link = 有链接用别的设置打开了这一步。
aside-import = 导入的学习记录中有这一步的另一个版本。
aside-setting = 某项设置改变了你修改过的一个调用。
aside-gone = 课程中已经没有这个名称的步骤。
aside-misfit = 课程有了变动，你修改过的一个调用已不在这一步中。
aside-swapped = 你放回了另一个版本，替换了它。
aside-reset = 你重置了这一步，或者用正确答案替换了它。
aside-put-back = 放回
aside-use-in = 用于“{ $step }”
aside-discard = 丢弃
aside-discard-for-good = 永久丢弃
patch-switched =
    { $on ->
        [true] 启用了 { $function }
       *[false] 停用了 { $function }
    }
patch-moved = 移动了 { $function }
offer-title = 这份学习记录属于本课程吗？
offer-notice = 这里有一份以前的学习记录，可能属于本课程。它尚未并入。
offer-file-notice = { $name } 属于另一门课程，所以没有并入。
offer-earlier-release = 它由较早版本的 clipspace 保存，其中的课与这里的同名，但没有记下属于哪门课程。
offer-other-lessons = 它由较早版本的 clipspace 保存，其中的课是本课程没有的。它多半属于另一门课程。
offer-location = 它来自位于 { $location } 的课程，那门课程有同名的步骤。
offer-accept = 并入本课程
offer-decline = 不，保持原样

## WebGL2’s rules, each with its remedy

rule-not-created = 还没有创建名为“{ $name }”的对象。
remedy-not-created = 请把创建它的调用移到前面，并启用该调用。
rule-deleted = “{ $name }”已被删除。
remedy-deleted = 请在删除之前使用它，或另建一个。
rule-wrong-constant = 这里不能使用 { $given }。
remedy-wrong-constant = 请使用 { $legal } 之一。
rule-wrong-mask = 掩码中含有 clear 不认识的位。
remedy-wrong-mask = 只能组合 COLOR_BUFFER_BIT、DEPTH_BUFFER_BIT 和 STENCIL_BUFFER_BIT。
rule-negative =
    { $what ->
        [size] 大小
        [offset] 偏移量
        [stride] 步长
        [width] 宽度
        [height] 高度
        [first] 起始顶点（first）
        [count] 数量（count）
       *[other] { $what }{ " " }
    }是 { $given }，但它不能为负。
remedy-negative = 请改为 0 或更大的值。
rule-buffer-changes-kind = 缓冲区要么存放索引，要么存放其他数据，这由第一次绑定决定，而“{ $name }”已经属于另一类。
remedy-buffer-changes-kind = 请为索引和顶点各用一个缓冲区。
rule-nothing-bound = 没有缓冲区绑定到 { $target }。
remedy-nothing-bound = 请先调用 bindBuffer。
rule-writes-past-end = 数据要到字节 { $end } 处才结束，而“{ $name }”只有 { $has } 字节。
remedy-writes-past-end = 请先用 bufferData 为缓冲区分配足够的空间。
rule-slot-minus-one = 槽位是 −1。对于程序没有用到的名称，getAttribLocation 就返回这个值。
remedy-slot-minus-one = 请检查名称的拼写，并确认着色器的输出确实依赖于它。
rule-slot-past-limit = 没有槽位 { $index }。
remedy-slot-past-limit = 请使用 0 到 15 号槽位。
rule-size-out-of-range = 分量数是 { $size }，但它必须在 1 到 4 之间。
remedy-size-out-of-range = 请给出每个顶点的值有几个分量，而不是占几个字节。
rule-stride-too-long = 步长是 { $stride }，而 WebGL2 最多允许 255。
remedy-stride-too-long = 请把顶点数据分到两个缓冲区中。
rule-offset-too-large = 偏移量 { $offset } 超出了浏览器接受的范围。
remedy-offset-too-large = 请给出第一个值从哪个字节开始。
rule-misaligned =
    { $what ->
        [stride] 步长
       *[offset] 偏移量
    }是 { $given }，不是 { $kind } 的字节数 { $bytes } 的整数倍。
remedy-misaligned = 它按字节计，所以要把分量的个数乘以 { $bytes }。
rule-packed-needs-four = { $kind } 总是包含四个分量，而给出的分量数是 { $size }。
remedy-packed-needs-four = 请把分量数改为 4。vec3 输入会忽略最后一个分量。
rule-offset-without-buffer = 偏移量是 { $offset }，却没有缓冲区绑定到 ARRAY_BUFFER。
remedy-offset-without-buffer = 请先调用 bindBuffer：指针用的是设置它那一刻绑定的缓冲区。
rule-too-few-numbers = 列表中有 { $given } 个数，但需要 { $needs } 个。
remedy-too-few-numbers = 请补齐，或改用所需数值更少的调用。
rule-stage-taken = 程序已经附加了一个 { $stage }。
remedy-stage-taken = 请附加一个顶点着色器和一个片元着色器。
rule-not-attached = “{ $name }”没有附加到该程序。
remedy-not-attached = 请去掉这个调用。
rule-not-a-name = 名称太长，或含有 GLSL 不允许的字符。
remedy-not-a-name = 请照着色器中的写法填写输入的名称。
rule-reserved-name = “{ $name }”这类名称是保留的。
remedy-reserved-name = 请使用不以 gl_ 或 webgl_ 开头的名称。
rule-not-linked = “{ $name }”还没有链接。
remedy-not-linked = 请先调用 linkProgram。
rule-link-failed = “{ $name }”链接失败。{ $log }
remedy-link-failed = 请改正着色器，编译后重新链接。
rule-uniform-length = 列表中有 { $given } 个数，不是 { $each } 的整数倍。
remedy-uniform-length = 请为每个元素提供 { $each } 个数。
rule-uniform-type = { $name } 的类型是 { $form }，而这个调用设置的是 { $given }。
remedy-uniform-type = 请使用 { $function }。
rule-uniform-not-array = { $name } 不是数组，列表中却不止一个值。
remedy-uniform-not-array = 请恰好提供 { $each } 个数。
rule-no-such-unit = 没有这个纹理单元。
remedy-no-such-unit = 请使用 0 到 31 号单元。
rule-no-program = 当前没有使用任何程序。
remedy-no-program = 请先调用 useProgram。
rule-too-many-vertices = first + count 超出了一次绘制的顶点编号范围。
remedy-too-many-vertices = 请少画一些顶点。
rule-no-indices = 当前绑定的顶点数组对象没有 ELEMENT_ARRAY_BUFFER。
remedy-no-indices = 请在绑定该顶点数组对象期间绑定索引缓冲区。
rule-indices-past-end = { $count } 个 { $kind } 类型的索引要到字节 { $end } 处才结束，而“{ $name }”只有 { $has } 字节。
remedy-indices-past-end = count 指的是索引的个数，类型必须与存储时的一致。
rule-enabled-without-buffer = 槽位 { $index } 已启用，却没有缓冲区可读。
remedy-enabled-without-buffer = 请为它设置指针，或禁用它。
rule-uniform-block = 程序含有 uniform 块，却没有为它绑定缓冲区。
remedy-uniform-block = 草图无法绑定这种缓冲区，请改用普通的 uniform。
rule-no-color = 片元着色器没有输出，所以这次绘制没有颜色可写。
remedy-no-color = 请为它声明一个“out vec4”，或写入 gl_FragColor。
rule-input-type =
    { $input } 的类型是 { $form }，而它的{ $array ->
        [true] 数组
       *[false] 常量
    }提供的是 { $given }。
remedy-input-type =
    { $array ->
        [true] 浮点输入用 vertexAttribPointer。整数输入用 vertexAttribIPointer，int 配有符号类型，uint 配无符号类型。
       *[false] 请启用它的数组，或按其类型选用 vertexAttrib4f、vertexAttribI4i 或 vertexAttribI4ui 来设置常量。
    }
rule-reads-past-end = 这次绘制需要 { $needs } 个顶点，但 { $input } 读取的缓冲区 { $buffer } 只有 { $has } 个。
remedy-reads-past-end = 请检查顶点数、步长和偏移量。浏览器可能拒绝这次绘制，也可能读出 0 或缓冲区中的任何其他值。
link-no-shader = 没有附加 { $stage }。
link-not-compiled = { $stage } 还没有编译。
link-version-late = “#version 300 es”必须写在第一行，前面连空行也不能有。
link-no-precision = 片元着色器必须为浮点数指定精度。请加上“precision highp float;”。
link-version-unknown = WebGL2 支持“#version 300 es”和“#version 100”，不支持“{ $version }”。
link-slot-taken = { $name } 位于槽位 { $slot }，该槽位超出了范围，或已被另一个输入占用。

## Exercises

task-predict = 预测
task-match = 匹配
task-fill = 填空
task-repair = 修复
check-answer = 检查
hint = 提示
hint-number = 提示 { $number }
show-solution = 显示解答
solution = 解答
apply-solution = 应用解答
judged-right = 答对了。
judged-wrong = 还不对。
judged-untouched = 你还没有做任何修改。
judged-blank = 你的结果什么也没画出来。
judged-same-corners = 每个角的位置都与目标一致。不同之处在于显示了哪些表面，或它们的颜色。
judged-corners-apart = 你的各个角与目标最多相差 { $pixels } 像素。
judged-lucky = 从这里看是对的，但换成 { $view } 就不对了，如下所示。解决了根本原因，从哪里看都会是对的。
judged-draw-lost = 看起来是对的，但少了一次绘制。请在保留所有绘制的前提下把它修好。
restore-solved = 回到我的正确答案
difference = 你的结果与目标的不同之处
difference-yours = 只有你的结果才有的像素：{ $pixels }
difference-target = 只有目标才有的像素：{ $pixels }
difference-color = 颜色不同的像素：{ $pixels }
difference-same = 一致的像素：{ $pixels }
judged-size = 你的结果是目标大小的 { $percent }%。
judged-turned =
    你的结果相对于目标{ $clockwise ->
        [true] 顺时针
       *[false] 逆时针
    }转了 { $degrees }°。
judged-shifted =
    你的结果偏{ $way ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }了 { $pixels } 像素。
judged-one-left = 只剩“{ $name }”还不对。
judged-switch =
    { $on ->
        [true] { $name } 在你的结果中是开启的，在目标中是关闭的。
       *[false] { $name } 在你的结果中是关闭的，在目标中是开启的。
    }
judged-no-room = 画面太小，放不下目标。请把窗口调大。
export-progress = 保存学习进度…
import-file = 打开草图或进度…
progress-taken-in = 那份学习记录已并入你的记录。{ $holds }
work-summary = 已看步骤：{ $seen }。已解练习：{ $solved }。答案和修改过的步骤：{ $changed }。草图：{ $sketches }。
progress-damaged = 它是进度文件，但已损坏：{ $cause }。
progress-newer = 它是较新版本的 clipspace 保存的进度文件。请用那个版本打开。
progress-too-large = 进度文件最大为 { $mebibytes } MiB。请把最大的几份草图单独保存为文件，再关闭它们。

## Shaders and matrices of the learner’s own

no-shaders = 还没有链接过同时带有两种着色器的程序。
vertex-editor = 顶点着色器
fragment-editor = 片元着色器
editor-keys = { $title } · Tab 缩进，Escape 退出
shader-stayed = 这项设置要改动的几行着色器代码，你也修改过。你的文本保持不变，所以这项设置在那里不起作用。点击“重置”可恢复这一步原有的着色器。
paste-a-matrix = 粘贴
paste-field = 十六个数
paste-hint = 16 个数，可来自代码、控制台或电子表格
pasted-count = 矩阵应有 16 个数，而这里有 { $count } 个。
pasted-not-finite = 它含有 NaN 或无穷大，与它相乘的东西都画不出来。
pasted-too-long = 内容超过了 { $most } 字节。请只粘贴矩阵。
read-by-rows = 逐行读取
read-by-columns = 逐列读取
use-as = 用作
use-as-named = 用作 { $name }：{ $order }
put-back = 还原 { $name }
given-cell = 第 { $row } 行第 { $column } 列
matrix-given = 你的矩阵替换了 { $name }。正文中的数值仍来自滑块。
matrix-perspective = 透视投影，{ $fov }°，宽高比 { $aspect }，近平面 { $near }，远平面 { $far }
matrix-perspective-product = 透视投影矩阵与视图矩阵或世界矩阵的乘积
matrix-transposed = 多半被转置了：只有行列互换后才说得通
matrix-unknown = 不是常见类型的矩阵
matrix-identity = 单位矩阵，不改变任何东西
matrix-scales = 缩放 { $by }
matrix-turns = 旋转 { $angle }°
matrix-moves = 平移 { $by }
matrix-mirrors = 镜像
matrix-shears = 错切
matrix-flattens = 压扁

## Export

export-png = 将画面另存为 PNG…
export-webgl2 = 另存为 WebGL2 网页…
export-glow = 另存为 Cargo 项目…
copy-as-step = 复制为步骤
step-copied = 已复制。把它粘贴到 lesson.toml 的末尾，再在它指明的标题下写出这一步的文字。
step-copied-with-sketch = 已复制。把它粘贴到 lesson.toml 的末尾，再把草图保存到同一个文件夹。
