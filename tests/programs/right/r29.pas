{$mode objfpc}{$H+}
type TBig=record s:string end;
operator +(a,b:TBig)r:TBig;
var i,c:longint;
begin
  r.s:=a.s;c:=0;
  for i:=15 downto 1 do begin
    inc(c,ord(a.s[i])+ord(b.s[i])-96);r.s[i]:=chr(48+c mod 10);c:=c div 10 end
end;
var f:array of TBig;z:TBig;n,m,x,y,i,j:longint;t:string;
begin
  readln(n,m,x,y);setlength(f,m+2);z.s:=stringofchar('0',15);
  for j:=0 to high(f) do f[j]:=z;
  f[1].s:=stringofchar('0',14)+'1';
  for i:=0 to n do for j:=0 to m do
    if (abs((i-x)*(j-y))=2)or((i=x)and(j=y)) then f[j+1]:=z else f[j+1]:=f[j]+f[j+1];
  t:=f[m+1].s;
  while (length(t)>1)and(t[1]=#48) do delete(t,1,1);
  writeln(t)
end.
