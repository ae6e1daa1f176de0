/** Words that programmers use for one another, abbreviations included: a family a line. Model-written. */
export const FAMILIES = `
count num cnt tally
number num nr
index idx position pos
i idx index pos
j jdx col inner
k key kth
n num count size
m num amount
x val item elem
y val other second
a first lhs one
b second rhs other
c ch cur
s str text
t tmp cur
v val value
e err elem
f fn func
p ptr part
r res ret
d data dct
l lst left
length len size
total sum aggregate
result res outcome ret
answer ans solution
output out outp
input inp in
value val v
values vals items
item element elem entry
items elements entries
list lst seq
array arr vec
numbers nums values
string str text txt
strings strs texts
character char ch letter
characters chars letters
word token term
words tokens terms
line row ln
lines rows
column col
columns cols
matrix mat grid
dictionary dict map mapping
key id tag
keys ids tags
name label title
names labels titles
identifier id ident
temporary temp tmp
current cur curr
previous prev prior
next nxt following
first initial head
last final tail
start begin beginning
end stop finish
left lhs
right rhs
low lo lower
high hi upper
middle mid center
maximum max largest highest
minimum min smallest lowest
average avg mean
difference diff delta
product prod
remainder rem rest
limit bound cap threshold
offset shift displacement
step stride increment
width breadth
distance dist gap
frequency freq occurrences
flag marker indicator
status state condition
kind type category sort
mode style manner
level depth tier
node vertex
nodes vertices
edge link arc
parent owner container
child kid descendant
children kids descendants
root top base
path route location
file doc document
files docs documents
filename fname
directory dir folder
source src origin
destination dest dst target
address addr
url uri link
request req query
response resp reply
message msg note
error err failure
exception exc ex
event evt ev
callback cb handler
listener observer watcher
function func fn
method routine procedure
argument arg parameter param
arguments args parameters params
kwargs kwds kw
option opt setting
options opts settings
configuration config cfg conf
context ctx
environment env
object obj instance
class cls klass
attribute attr property prop
attributes attrs properties props
field member slot
fields members slots
data payload content
information info details
buffer buf
pointer ptr
reference ref
connection conn link
database db store
table tbl
record rec row
user account person
client consumer
server host service
session sess
manager mgr controller
builder maker factory
reader scanner
writer emitter
iterator iter it
expression expr
pattern regex pat
format fmt
template tmpl tpl
command cmd instruction
operation op action
task job work
package pkg
module mod
version ver revision
sequence seq series
group cluster batch
part piece segment chunk
parts pieces segments chunks
pair couple tuple
stack pile
queue backlog
cache memo
image img picture
color colour hue
point pt
coordinate coord
time moment timestamp
duration interval period
date day
amount quantity qty
price cost
score points rating
old former stale
new fresh
other another second
all every each
valid ok legal
empty blank
unique distinct
sorted ordered
even evn
default fallback
seen visited
found located
get fetch retrieve obtain
set assign put
add append insert
remove delete drop erase
create make build construct
generate gen produce
initialize init setup
update refresh modify
find search locate lookup
check verify validate
compute calculate calc
convert transform translate
parse decode interpret
read load
write save store
print show display
send emit dispatch
receive recv accept
run execute exec
process handle treat
apply use
open launch
close shut
clear reset wipe
copy clone duplicate
merge combine join
split divide separate
filter select pick
sort order arrange
reverse invert flip
compare cmp
match fit
replace substitute
extract pull
resolve settle
register enroll
render draw
solve work
has contains
is be
to into as
from of
by via
`;
