-- A pandoc filter: hands the manuscript's classes to the functions of the same names in style.typ.
local boxes = { ruling = true, example = true, title = true, dice = true }

local function quoted(text)
  return '"' .. text:gsub('[\\"]', "\\%0") .. '"'
end

function Div(div)
  local name = div.classes[1]
  if not boxes[name] then return div.content end
  return { pandoc.RawBlock("typst", "#" .. name .. "-block[") } .. div.content .. { pandoc.RawBlock("typst", "]") }
end

-- A line that ends in a colon stays on the page of what it introduces.
function Para(para)
  if not pandoc.utils.stringify(para):match(":$") then return nil end
  return { pandoc.RawBlock("typst", "#lead-in["), para, pandoc.RawBlock("typst", "]") }
end

function Span(span)
  if span.classes:includes("unbroken") then
    return { pandoc.RawInline("typst", "#box["), span, pandoc.RawInline("typst", "];") }
  end
  if not span.classes:includes("label") then return span.content end
  return pandoc.RawInline("typst", "#kind-label(" .. quoted(pandoc.utils.stringify(span)) .. ");")
end

function Image(image)
  local given = quoted(image.src) .. ", " .. quoted(pandoc.utils.stringify(image.caption))
  return pandoc.RawInline("typst", "#" .. image.classes[1] .. "-image(" .. given .. ");")
end

function Link(link)
  local anchor = link.target:match("^#(.+)")
  if not anchor or link.classes:includes("term") then return nil end
  return { link, pandoc.RawInline("typst", "#page-of(<" .. anchor .. ">);") }
end
